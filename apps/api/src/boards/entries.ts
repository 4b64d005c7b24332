import type { RunSetup } from '@out-of-order/engine';
import type { BoardEntry, Run } from '../database/generated/client.ts';
import type { Queries } from '../database/open.ts';

/** The name under which a board's entries are stored. Stored data holds these, so the form must not change. */
export function boardKey(
  { game, variant, rules }: Pick<RunSetup, 'game' | 'variant' | 'rules'>,
  { liveOnly = false } = {},
): string {
  return `${game}/${variant}/${rules}/all${liveOnly ? '/live' : ''}`;
}

export function findEntry(queries: Queries, board: string, playerId: string): Promise<BoardEntry | null> {
  return queries.boardEntry.findUnique({ where: { playerId_board: { playerId, board } } });
}

/** An equal score keeps the earlier run, and with it the earlier place among ties. */
export async function enterIfBetter(queries: Queries, board: string, { playerId, score, serial }: Run): Promise<void> {
  const entry = await findEntry(queries, board, playerId);
  if (entry && entry.score >= score) return;
  await queries.boardEntry.upsert({
    where: { playerId_board: { playerId, board } },
    create: { board, playerId, score, runSerial: serial },
    update: { score, runSerial: serial },
  });
}

/** Equal scores share a rank: 1, 2, 2, 4. */
export async function rankOf(queries: Queries, board: string, score: number): Promise<number> {
  return 1 + (await queries.boardEntry.count({ where: { board, score: { gt: score } } }));
}
