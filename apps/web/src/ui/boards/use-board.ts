import type { BoardEntry, BoardPage } from '@out-of-order/protocol';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../../online/api.ts';
import { identity } from '../../player-memory.ts';
import { outbox } from '../../runtime.ts';
import { useLoaded } from '../hooks.ts';

export interface Board {
  readonly status: 'loading' | 'failed' | 'loaded';
  readonly error: unknown;
  readonly rows: readonly BoardEntry[];
  /** The player's own row, while it is not among `rows`. */
  readonly ownRow: BoardEntry | undefined;
  readonly total: number | undefined;
  readonly hasMore: boolean;
  /** Loads the next page, or tries the one that failed again. */
  loadMore(): void;
}

/** A board, read from the top a page at a time. It starts afresh when one of the player's own runs gets through. */
export function useBoard(game: string, variant: string): Board {
  const ownId = identity.value?.id;
  const delivered = [...outbox.deliveries.value.values()].filter(({ status }) => status === 'verified').length;
  const [pages, setPages] = useState<readonly BoardPage[]>([]);
  const [wanted, setWanted] = useState<{ after: readonly BoardPage[] }>({ after: [] });
  useEffect(() => setWanted({ after: [] }), [delivered]);

  const loading = useLoaded(async () => {
    const page = await api.readBoard(game, variant, { cursor: wanted.after.at(-1)?.next ?? undefined });
    return [...wanted.after, page];
  }, [wanted]);
  if (loading.status === 'loaded' && loading.value !== pages) setPages(loading.value);

  const own = useLoaded(
    async () => (ownId ? (await api.readBoard(game, variant, { around: ownId, limit: 1 })).entries : []),
    [ownId, wanted],
  );
  const rows = pages.flatMap(({ entries }) => entries);
  const isOwn = ({ player }: BoardEntry): boolean => player.id === ownId;
  return {
    status: loading.status,
    error: loading.status === 'failed' ? loading.error : undefined,
    rows,
    ownRow: own.status === 'loaded' && rows.length > 0 && !rows.some(isOwn) ? own.value.find(isOwn) : undefined,
    total: pages.at(-1)?.total,
    hasMore: Boolean(pages.at(-1)?.next),
    loadMore: () => setWanted({ after: pages }),
  };
}
