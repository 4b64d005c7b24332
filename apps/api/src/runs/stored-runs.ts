import { createReplay, type Replay } from '@out-of-order/engine';
import type { RunSummary } from '@out-of-order/protocol';
import type { Prisma } from '../database/generated/client.ts';
import type { Database } from '../database/open.ts';
import { ApiProblem } from '../http/problem.ts';
import { PUBLIC_FIELDS } from '../players/players.ts';
import { unpackInputs } from './packed-inputs.ts';
import { setupOf } from './tickets.ts';

export const SUMMARY_FIELDS = {
  id: true,
  score: true,
  steps: true,
  hash: true,
  live: true,
  playedAt: true,
  player: { select: PUBLIC_FIELDS },
  ticket: { select: { game: true, variant: true, rules: true, daily: true } },
} as const;

export function summarise({
  ticket,
  playedAt,
  ...run
}: Prisma.RunGetPayload<{ select: typeof SUMMARY_FIELDS }>): RunSummary {
  return { ...run, ...ticket, playedAt: playedAt.toISOString() };
}

export async function readRun(database: Database, id: string): Promise<RunSummary> {
  const run = await database.run.findUnique({ where: { id }, select: SUMMARY_FIELDS });
  return summarise(run ?? noSuchRun(id));
}

export async function readReplay(database: Database, id: string): Promise<Replay> {
  const { ticket, inputs } =
    (await database.run.findUnique({ where: { id }, select: { ticket: true, inputs: true } })) ?? noSuchRun(id);
  return createReplay(setupOf(ticket), unpackInputs(inputs));
}

function noSuchRun(id: string): never {
  throw new ApiProblem('not-found', `There is no run "${id}".`);
}
