import type { BoardEntry, BoardPage, BoardQuery } from '@out-of-order/protocol';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { api } from '../../online/api.ts';
import { identity } from '../../player-memory.ts';
import { outbox } from '../../runtime.ts';
import { explainFailure } from '../explain-failure.ts';
import { useLoaded } from '../hooks.ts';

const REFRESH_MS = 5000;
const ROWS_PER_PAGE = 25;

export interface Board {
  /** The last that loaded. It stays while a refresh fails. */
  readonly page: BoardPage | undefined;
  readonly isAroundOwnRow: boolean;
  readonly failure: string | undefined;
  /** The player's own row, wherever it is. */
  readonly ownRow: BoardEntry | undefined;
  /** Each is undefined when there is nowhere to go. */
  readonly goBack: (() => void) | undefined;
  readonly goOn: (() => void) | undefined;
  goToOwnRow(): void;
  refresh(): void;
}

/** One page of a board at a time, kept fresh while it is in view. */
export function useBoard(game: string, variant: string, filter: BoardQuery): Board {
  const ownId = identity.value?.id;
  /** The places visited since the top. The browser's history keeps them, so that Back returns to the same page. */
  const [trail, setTrail] = useState<readonly BoardQuery[]>(history.state?.trail ?? []);
  useLayoutEffect(() => history.replaceState({ trail }, ''), [trail]);
  const [refreshes, setRefreshes] = useState(0);
  const refresh = (): void => setRefreshes((count) => count + 1);

  const loading = useLoaded(async () => {
    const [page, own] = await Promise.all([
      api.readBoard(game, variant, { ...filter, ...trail.at(-1), limit: ROWS_PER_PAGE }),
      ownId ? api.readBoard(game, variant, { ...filter, around: ownId, limit: 1 }) : undefined,
    ]);
    return {
      page,
      isAroundOwnRow: trail.at(-1)?.around !== undefined,
      ownRow: own?.entries.find(({ player }) => player.id === ownId),
    };
  }, [trail, refreshes, ownId, outbox.deliveries.value]);

  // Counted from each answer, so that a slow server is never asked twice at once.
  useLayoutEffect(() => {
    if (loading.status === 'loading') return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      refresh();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [loading]);

  const latest = useRef<Pick<Board, 'page' | 'isAroundOwnRow' | 'ownRow'>>(undefined);
  if (loading.status === 'loaded') latest.current = loading.value;
  const cursor = latest.current?.page?.next;

  return {
    page: latest.current?.page,
    isAroundOwnRow: latest.current?.isAroundOwnRow ?? false,
    ownRow: latest.current?.ownRow,
    failure: loading.status === 'failed' ? explainFailure(loading.error) : undefined,
    goBack: trail.length > 0 ? () => setTrail(trail.slice(0, -1)) : undefined,
    goOn: cursor ? () => trail.at(-1)?.cursor === cursor || setTrail([...trail, { cursor }]) : undefined,
    goToOwnRow: () => setTrail([{ around: ownId }]),
    refresh,
  };
}
