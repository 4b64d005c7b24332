import type { BoardPage } from '@out-of-order/protocol';
import type { SqlReads } from '../database/database.ts';
import { withSharedRanks } from '../lib/ranks.ts';
import type { Board } from './board.ts';
import { comparePlaces, type Place } from './cursor.ts';
import { TOP } from './neighbours.ts';
import { cutPage, NO_ENTRIES, type PageRequest } from './page.ts';
import { findBoard, findMembersEntries, findMembersSeats } from './repository.ts';

/** A board as a league sees it. A league is small, so all its entries are read, and ranked in memory. */
export async function readLeaguePage(
  queries: SqlReads,
  board: Board,
  leagueId: string,
  request: PageRequest,
): Promise<BoardPage> {
  const { after, before, aroundPlayer } = request;
  const found = await findBoard(queries, board, aroundPlayer);
  if (!found) return NO_ENTRIES;
  const { places, centres } = await findPlaces(queries, { ...board, id: found.boardId }, leagueId, aroundPlayer);
  if (found.own) centres.add(found.own.runSerial);
  const ranked = withSharedRanks(places.sort(comparePlaces), (a, b) => a.score === b.score);
  const centre = ranked.find(({ runSerial }) => centres.has(runSerial));
  const place = centre ?? before ?? after ?? TOP;
  const above = ranked.filter((each) => comparePlaces(each, place) < 0);
  const ahead = above.findLast(({ score }) => score > place.score);
  const neighbours = { above, onward: ranked.slice(above.length), ahead, total: ranked.length };
  return cutPage(queries, board, request, neighbours, centre !== undefined);
}

/** `centres` are the serials of the runs of rooms that `aroundId` holds, or had a seat in. */
async function findPlaces(
  queries: SqlReads,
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
