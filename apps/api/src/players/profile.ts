import type { PlayerProfile } from '@out-of-order/protocol';
import { boardKey, rankOf } from '../boards/entries.ts';
import type { Database } from '../database/open.ts';
import { ApiProblem } from '../http/problem.ts';
import { SUMMARY_FIELDS, summarise } from '../runs/stored-runs.ts';
import { PUBLIC_FIELDS } from './players.ts';

const RECENT_RUNS = 20;

export async function readProfile(database: Database, id: string): Promise<PlayerProfile> {
  const player = await database.player.findUnique({
    where: { id },
    select: {
      ...PUBLIC_FIELDS,
      runs: { select: SUMMARY_FIELDS, orderBy: { serial: 'desc' }, take: RECENT_RUNS },
      entries: { select: { board: true, run: { select: SUMMARY_FIELDS } }, orderBy: { board: 'asc' } },
    },
  });
  if (!player) throw new ApiProblem('not-found', `There is no player "${id}".`);
  const allTime = player.entries.filter(({ board, run }) => board === boardKey(run.ticket));
  const bests = await Promise.all(
    allTime.map(async ({ board, run }) => {
      const { game, variant, rules } = run.ticket;
      return { game, variant, rules, score: run.score, rank: await rankOf(database, board, run.score), run: run.id };
    }),
  );
  return { id, name: player.name, bests, recentRuns: player.runs.map(summarise) };
}
