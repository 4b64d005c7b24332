import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standFor, startApi } from '../testing/harness.ts';
import { boardFor } from './board.ts';
import { adjustCounts, ranksOf, tiedSql, totalSql } from './score-counts.ts';

test('a rank from the counts is the rank from counting, across every bucket boundary', async () => {
  const { database, tables } = await startApi();
  const score = fc.oneof(fc.nat(200), fc.nat(300_000), fc.constantFrom(63, 64, 4095, 4096, 4097, 262_143, 262_144));
  let boards = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(score, { minLength: 1, maxLength: 60 }), fc.nat(20), async (scores, dropped) => {
      const category = { game: 'printers', variant: 'classic', rules: ++boards, seats: 1 };
      const { id: boardId } = await tables.board.create({ data: boardFor(category, 'all', '') });
      const places = scores.map((each) => ({ boardId, score: each }));
      await database.write((queries) => adjustCounts(queries, places, []));
      await database.write((queries) => adjustCounts(queries, [], places.slice(0, dropped)));
      const kept = scores.slice(dropped);
      expect(await ranksOf(tables, places)).toEqual(
        scores.map((each) => 1 + kept.filter((other) => other > each).length),
      );
      const [{ total, tied }] =
        await tables.$queryRaw`SELECT ${totalSql(boardId)} AS total, ${tiedSql(boardId, scores[0])} AS tied`;
      expect([total, tied].map(Number)).toEqual([kept.length, kept.filter((other) => other === scores[0]).length]);
    }),
    { numRuns: 30 },
  );
});

test('many runs at once, several from each player, leave every best and every count right', async () => {
  const api = await startApi();
  const players = await Promise.all(Array.from({ length: 6 }, () => api.newPlayer()));
  const plays = players.flatMap((player, index) =>
    [30, 90, 60].map((steps) => ({ player, steps: steps + (index >> 1) })),
  );
  const tickets = await Promise.all(plays.map(({ player }) => api.newTicket(player)));
  await Promise.all(plays.map(({ player, steps }, index) => api.submit(player, tickets[index], standFor(steps))));
  const { entries, total } = await api.board();
  expect([total, entries.map(({ rank, score }) => `${rank} ${score}`)]).toEqual([
    6,
    ['1 92', '1 92', '3 91', '3 91', '5 90', '5 90'],
  ]);
});
