import { createReplay, verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { type WholeRun, walkRuns } from '../runs/stored-runs.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackInputs } from '../verification/packed-inputs.ts';
import { withProgress } from './progress.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

/** Changes nothing. What to do about a run that differs is the operator's choice. */
export function recheck(flags: DatabaseFlags): Promise<void> {
  return withDatabase(flags, async (database) => {
    // A server may add and delete runs meanwhile. Those that it adds are left out, or a busy one would never let this end.
    const last = await database.tables.run.findFirst({ select: { serial: true }, orderBy: { serial: 'desc' } });
    const kept = { inputs: { not: null }, serial: { lte: last?.serial ?? 0 } };
    const faults: string[] = [];
    let checked = 0;

    await withProgress('Checking', await database.tables.run.count({ where: kept }), async (progress) => {
      for await (const runs of walkRuns(database, kept)) {
        faults.push(...runs.flatMap((run) => faultIn(run) ?? []));
        checked += runs.length;
        progress.advance(runs.length);
      }
    });
    for (const fault of faults) console.log(fault);
    console.log(`Runs checked: ${checked}. Runs that differ: ${faults.length}.`);
    if (faults.length > 0) process.exitCode = 1;
  });
}

function faultIn({ id, ticket, inputs, score, hash }: WholeRun): string | undefined {
  const verdict = verify(GAMES, createReplay(setupOf(ticket), unpackInputs(inputs ?? new Uint8Array())));
  if (!verdict.valid) return `${id}: ${verdict.reason}`;
  if (verdict.score === score && verdict.hash === hash) return undefined;
  return `${id}: stored with score ${score} and hash ${hash}, and now gives ${verdict.score} and ${verdict.hash}.`;
}
