import { setImmediate } from 'node:timers/promises';
import { createReplay, verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { inBatches } from '../database/batches.ts';
import type { RunRow, TicketRow } from '../database/database.ts';
import { unpackInputs } from '../runs/packed-inputs.ts';
import { setupOf } from '../runs/tickets.ts';
import { withProgress } from './progress.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

const RUNS_AT_A_TIME = 200;

/** Changes nothing. What to do about a run that differs is the operator's choice. */
export function recheck(flags: DatabaseFlags): Promise<void> {
  return withDatabase(flags, async ({ tables }) => {
    const kept = { inputs: { not: null } };
    const total = await tables.run.count({ where: kept });
    const faults: string[] = [];
    const batches = inBatches<RunRow & { ticket: TicketRow }, number>(
      ({ serial }) => serial,
      (after = 0) =>
        tables.run.findMany({
          where: { ...kept, serial: { gt: after } },
          include: { ticket: true },
          orderBy: { serial: 'asc' },
          take: RUNS_AT_A_TIME,
        }),
    );

    await withProgress('Checking', total, async (progress) => {
      for await (const runs of batches) {
        faults.push(...runs.flatMap((run) => faultIn(run) ?? []));
        progress.advance(runs.length);
        await setImmediate();
      }
    });
    for (const fault of faults) console.log(fault);
    console.log(`Runs checked: ${total}. Runs that differ: ${faults.length}.`);
    if (faults.length > 0) process.exitCode = 1;
  });
}

function faultIn({ id, ticket, inputs, score, hash }: RunRow & { ticket: TicketRow }): string | undefined {
  const verdict = verify(GAMES, createReplay(setupOf(ticket), unpackInputs(inputs ?? new Uint8Array())));
  if (!verdict.valid) return `${id}: ${verdict.reason}`;
  if (verdict.score === score && verdict.hash === hash) return undefined;
  return `${id}: stored with score ${score} and hash ${hash}, and now gives ${verdict.score} and ${verdict.hash}.`;
}
