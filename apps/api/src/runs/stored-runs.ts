import type { Replay } from '@out-of-order/engine';
import { createReplay } from '@out-of-order/engine';
import type { RunSummary } from '@out-of-order/protocol';
import { closingTimeOf, dayOf, isDailyOpen } from '@out-of-order/protocol';
import { inBatches } from '../database/batches.ts';
import type { Database, RunRow, TicketRow } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { ApiProblem } from '../http/problem.ts';
import { PUBLIC_FIELDS } from '../players/players.ts';
import type { Services } from '../services.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackInputs } from '../verification/packed-inputs.ts';
import { IS_SHOWN } from './visibility.ts';

export const SUMMARY_FIELDS = {
  id: true,
  score: true,
  steps: true,
  hash: true,
  live: true,
  playedAt: true,
  player: { select: PUBLIC_FIELDS },
  ticket: { select: { game: true, variant: true, rules: true, daily: true, issuedAt: true } },
} as const;

export function summarise({
  ticket: { issuedAt, ...ticket },
  playedAt,
  ...run
}: Prisma.RunGetPayload<{ select: typeof SUMMARY_FIELDS }>): RunSummary {
  return { ...run, ...ticket, day: dayOf(issuedAt), playedAt: playedAt.toISOString() };
}

export async function findRun(database: Database, id: string): Promise<RunSummary | undefined> {
  const run = await database.read(({ run }) => run.findUnique({ where: { id, ...IS_SHOWN }, select: SUMMARY_FIELDS }));
  return run ? summarise(run) : undefined;
}

export async function readRun(database: Database, id: string): Promise<RunSummary> {
  return (await findRun(database, id)) ?? noSuchRun(id);
}

export async function readReplay(
  { database, clock }: Services,
  id: string,
  askerId: string | undefined,
): Promise<Replay> {
  const { ticket, inputs } =
    (await database.read(({ run }) =>
      run.findUnique({ where: { id, ...IS_SHOWN }, select: { ticket: true, inputs: true } }),
    )) ?? noSuchRun(id);
  const day = dayOf(ticket.issuedAt);
  if (ticket.daily && askerId !== ticket.playerId && isDailyOpen(day, clock().getTime())) {
    const detail = `Until ${new Date(closingTimeOf(day)).toISOString()} only its player may watch this daily run, since anyone could send it in as their own.`;
    throw new ApiProblem('replay-withheld', detail);
  }
  if (!inputs) throw new ApiProblem('not-found', 'This server does not keep old replays that are on no board.');
  return createReplay(setupOf(ticket), unpackInputs(inputs));
}

export type WholeRun = RunRow & { readonly ticket: TicketRow };

const RUNS_AT_A_TIME = 50;

/** In order of arrival. Each batch is from one moment, so no run lacks its ticket. */
export function walkRuns(database: Database, where: Prisma.RunWhereInput): AsyncGenerator<WholeRun[]> {
  return inBatches<WholeRun, number>(
    ({ serial }) => serial,
    (after = 0) =>
      database.read(({ run }) =>
        run.findMany({
          where: { AND: [where, { serial: { gt: after } }] },
          include: { ticket: true },
          orderBy: { serial: 'asc' },
          take: RUNS_AT_A_TIME,
        }),
      ),
  );
}

function noSuchRun(id: string): never {
  throw new ApiProblem('not-found', `There is no run "${id}".`);
}
