import { DAY_MS } from '@out-of-order/protocol';
import { boardFor } from '../../apps/api/src/boards/board.ts';
import { SHIFTS } from '../../apps/api/src/boards/score-counts.ts';
import { inGroupsOf } from '../../apps/api/src/database/batches.ts';
import type { Database } from '../../apps/api/src/database/database.ts';
import { newId } from '../../apps/api/src/lib/ids.ts';
import { hashToken } from '../../apps/api/src/players/tokens.ts';

export const BOARD_PATH = '/api/boards/printers/classic';
export const SETUP = { game: 'printers', variant: 'classic', rules: 1, daily: false, seed: 7 };
export const BOARD = boardFor({ ...SETUP, seats: 1 }, 'all', '');

/** The rows that the results screen shows. */
export const NEIGHBOURS = 5;

/** Few enough that no statement meets the server's own time limit. */
const PLAYERS_AT_A_TIME = 50_000;

/** Players `p1` to `pN`, with a run each. A tenth of them share one score, and the rest share 18,000. */
export async function fillBoard(database: Database, players: number): Promise<void> {
  const { id: boardId } = await database.write(({ board }) => board.create({ data: BOARD }));
  for (let first = 1; first <= players; first += PLAYERS_AT_A_TIME) {
    await addPlayers(database, boardId, first, Math.min(players, first + PLAYERS_AT_A_TIME - 1));
  }
  for (const shift of SHIFTS) {
    await database.write((queries) =>
      queries.$executeRawUnsafe(`INSERT INTO "ScoreCount" ("boardId", shift, bucket, entries)
      SELECT "boardId", ${shift}, score >> ${shift}, COUNT(*) FROM "BoardEntry" GROUP BY 1, 3`),
    );
  }
}

async function addPlayers(database: Database, boardId: number, first: number, last: number): Promise<void> {
  const { game, variant, rules, seed } = SETUP;
  const now = new Date();
  await database.write(async (queries) => {
    await queries.$executeRawUnsafe(`CREATE TEMPORARY TABLE made AS
      WITH RECURSIVE numbers(n) AS (SELECT ${first} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})
      SELECT 'p' || n AS id, CASE WHEN n % 10 = 0 THEN 9000 ELSE n * 1009 % 18000 END AS score FROM numbers`);
    await queries.$executeRaw`INSERT INTO "Player" (id, name, "caseFingerprint", "lookFingerprint", "tokenHash", "createdAt")
      SELECT id, 'Player ' || id, id, id, id, ${now} FROM made`;
    await queries.$executeRaw`INSERT INTO "Ticket" (id, "playerId", game, variant, rules, seed, daily, "issuedAt", "expiresAt")
      SELECT id, id, ${game}, ${variant}, ${rules}, ${seed}, FALSE, ${now}, ${now} FROM made`;
    await queries.$executeRaw`INSERT INTO "Run" (id, "ticketId", "playerId", score, steps, hash, live, "personalBest", "playedAt")
      SELECT id, id, id, score, score, '', FALSE, TRUE, ${now} FROM made`;
    await queries.$executeRaw`INSERT INTO "BoardEntry" ("boardId", "entrantId", score, "runSerial")
      SELECT ${boardId}, "playerId", score, serial FROM "Run" WHERE id IN (SELECT id FROM made)`;
    await queries.$executeRaw`DROP TABLE made`;
  });
}

/** New players, each with a ticket that is `ageMs` old. Each string is a player's id, token and ticket id at once. */
export async function addEntrants(database: Database, count: number, ageMs: number, setup = SETUP): Promise<string[]> {
  const ids = Array.from({ length: count }, newId);
  const [issuedAt, expiresAt] = [new Date(Date.now() - ageMs), new Date(Date.now() + DAY_MS)];
  for (const group of inGroupsOf(1000, ids)) {
    await database.change(async ({ player, ticket }) => {
      await player.createMany({
        data: group.map((id) => ({
          id,
          name: id,
          caseFingerprint: id,
          lookFingerprint: id,
          tokenHash: hashToken(id),
          createdAt: issuedAt,
        })),
      });
      await ticket.createMany({ data: group.map((id) => ({ id, playerId: id, ...setup, issuedAt, expiresAt })) });
    });
  }
  return ids;
}
