import type { BoardEntry, BoardPage, BoardQuery } from '@out-of-order/protocol';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hasPlayer } from '../../online/rivals.ts';
import { useServices } from '../../ui/services.ts';
import { usePolled } from '../use-polled.ts';

const REFRESH_MS = 5000;
const ROWS_PER_PAGE = 25;
const PODIUM = 3;

export interface BoardContents {
  readonly page: BoardPage;
  /** The first three of the whole board. */
  readonly leaders: readonly BoardEntry[];
  /** The id of the player on whom the page is centred. */
  readonly centre: string | undefined;
  /** The player's own row, wherever it is, and the nearest that has a higher score. */
  readonly ownRow: BoardEntry | undefined;
  readonly ahead: BoardEntry | undefined;
}

export interface Board {
  /** The last that loaded. They stay while a refresh fails. */
  readonly contents: BoardContents | undefined;
  readonly error: unknown;
  /** Each is undefined when there is nowhere to go. */
  readonly goBack: (() => void) | undefined;
  readonly goOn: (() => void) | undefined;
  goTo(playerId: string | undefined): void;
  /** Undefined if the player is not on this board. */
  findRow(playerId: string): Promise<BoardEntry | undefined>;
  refresh(): void;
}

/** One page of a board at a time, kept fresh while it is in view. */
export function useBoard(game: string, variant: string, filter: BoardQuery): Board {
  const { api, memory, outbox } = useServices();
  const { id: ownId, token } = memory.identity.value ?? {};
  /** Where the page is on the board. The browser's history keeps it, so that Back returns to the same page. */
  const [place, setPlace] = useState<BoardQuery>(history.state?.place ?? {});
  useLayoutEffect(() => history.replaceState({ place }, ''), [place]);
  const read = (query: BoardQuery): Promise<BoardPage> => api.readBoard(game, variant, { ...filter, ...query }, token);

  async function readContents(): Promise<BoardContents> {
    const [page, own] = await Promise.all([
      read({ ...place, limit: ROWS_PER_PAGE }),
      ownId ? read({ around: ownId, limit: 1, ahead: 'true' }) : undefined,
    ]);
    return {
      page,
      leaders: (page.previous ? await read({ limit: PODIUM }) : page).entries.slice(0, PODIUM),
      centre: place.around,
      ownRow: own?.entries.find((entry) => hasPlayer(entry, ownId)),
      ahead: own?.ahead,
    };
  }
  const {
    value: contents,
    error,
    refresh,
  } = usePolled(readContents, REFRESH_MS, [place, token, outbox.deliveries.value]);
  const { next: cursor, previous: before } = contents?.page ?? {};

  return {
    contents,
    error,
    goBack: before ? () => setPlace({ before }) : undefined,
    goOn: cursor ? () => setPlace({ cursor }) : undefined,
    goTo: (around) => setPlace({ around }),
    findRow: async (around) => (await read({ around, limit: 1 })).entries.find((entry) => hasPlayer(entry, around)),
    refresh,
  };
}
