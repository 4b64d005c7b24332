import type { BoardPage } from '@out-of-order/protocol';
import type { Database, Reads } from '../database/database.ts';
import { withSharedRanks } from '../lib/ranks.ts';
import type { Board } from './board.ts';
import { comparePlaces, type Place, printCursor } from './cursor.ts';
import { type PageRequest, rowsAboveCentre } from './page.ts';
import { describeEntries, findBoard, findMembersEntries, findMembersSeats } from './repository.ts';

/** A board as a league sees it. A league is small, so all its entries are read, and ranked in memory. */
export function readLeaguePage(
  database: Database,
  board: Board,
  leagueId: string,
  request: PageRequest,
): Promise<BoardPage> {
  const { limit, aroundPlayer, wantsAhead } = request;
  return database.read(async (queries) => {
    const found = await findBoard(queries, board, aroundPlayer);
    if (!found) return { entries: [], total: 0, next: null };
    const { places, centres } = await findPlaces(queries, { ...board, id: found.boardId }, leagueId, aroundPlayer);
    if (found.own) centres.add(found.own.runSerial);
    const ranked = withSharedRanks(places.sort(comparePlaces), (a, b) => a.score === b.score);
    const centre = ranked.findIndex(({ runSerial }) => centres.has(runSerial));
    const start = centre < 0 ? startOf(ranked, request) : centre - rowsAboveCentre(limit, ranked.length - centre - 1);
    const rows = ranked.slice(Math.max(0, start), Math.max(0, start) + limit);
    const [top = request.after, last] = [rows[0], rows.at(-1)];
    // The entry before those that share a rank is at that rank's place, less one.
    const ahead = wantsAhead ? ranked[(ranked[centre]?.rank ?? 0) - 2] : undefined;
    return {
      entries: await describeEntries(queries, board, rows),
      total: ranked.length,
      next: last && last !== ranked.at(-1) ? printCursor(last) : null,
      ...(top && start > 0 && { previous: printCursor(top) }),
      ...(ahead && { ahead: (await describeEntries(queries, board, [ahead]))[0] }),
    };
  });
}

/** `centres` are the serials of the runs of rooms that `aroundId` holds, or had a seat in. */
async function findPlaces(
  queries: Reads,
  { id: boardId, seats }: Board & { readonly id: number },
  leagueId: string,
  aroundId: string | undefined,
): Promise<{ places: Place[]; centres: Set<number> }> {
  const held = await findMembersEntries(queries, boardId, leagueId);
  const seated = seats > 1 ? await findMembersSeats(queries, boardId, leagueId) : [];
  const ownTeams = seated.filter(({ playerId, entrantId }) => aroundId === playerId || aroundId === entrantId);
  return {
    places: [...held, ...new Map(seated.map((seat) => [seat.runSerial, seat])).values()],
    centres: new Set(ownTeams.map(({ runSerial }) => runSerial)),
  };
}

/** The index of a page's first row. It is below 0 if the page before a place would reach past the top. */
function startOf(ranked: readonly Place[], { limit, after, before }: PageRequest): number {
  if (before) return ranked.filter((place) => comparePlaces(place, before) < 0).length - limit;
  return after ? ranked.filter((place) => comparePlaces(place, after) <= 0).length : 0;
}
