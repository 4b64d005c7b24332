import type { BoardEntry, BoardPage, BoardQuery } from '@out-of-order/protocol';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasPlayer } from '../../online/rivals.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';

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
  const { api, memory, outbox } = useServices();
  const ownId = memory.identity.value?.id;
  /** Where the page is on the board. The browser's history keeps it, so that Back returns to the same page. */
  const [place, setPlace] = useState<BoardQuery>(history.state?.place ?? {});
  useLayoutEffect(() => history.replaceState({ place }, ''), [place]);
  const [refreshes, setRefreshes] = useState(0);
  const refresh = (): void => setRefreshes((count) => count + 1);

  const loading = useLoaded(async () => {
    const [page, own] = await Promise.all([
      api.readBoard(game, variant, { ...filter, ...place, limit: ROWS_PER_PAGE }),
      ownId ? api.readBoard(game, variant, { ...filter, around: ownId, limit: 1 }) : undefined,
    ]);
    return {
      page,
      isAroundOwnRow: place.around !== undefined,
      ownRow: own?.entries.find((entry) => hasPlayer(entry, ownId)),
    };
  }, [place, refreshes, ownId, outbox.deliveries.value]);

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
  const { next: cursor, previous: before } = latest.current?.page ?? {};

  return {
    page: latest.current?.page,
    isAroundOwnRow: latest.current?.isAroundOwnRow ?? false,
    ownRow: latest.current?.ownRow,
    failure: loading.status === 'failed' ? explainFailure(loading.error) : undefined,
    goBack: before ? () => setPlace({ before }) : undefined,
    goOn: cursor ? () => setPlace({ cursor }) : undefined,
    goToOwnRow: () => setPlace({ around: ownId }),
    refresh,
  };
}
