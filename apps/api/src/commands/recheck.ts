import { verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { listReplays, type WholeRun } from '../runs/repository.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackReplay } from '../verification/packed-inputs.ts';
import { withProgress } from './progress.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

/** Changes nothing. What to do about a run that differs is the operator's choice. */
export function recheck(flags: DatabaseFlags): Promise<void> {
  return withDatabase(flags, async (database) => {
    const { count, batches } = await listReplays(database);
    const faults: string[] = [];
    let checked = 0;

    await withProgress('Checking', count, async (progress) => {
      for await (const runs of batches) {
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
  const verdict = verify(GAMES, unpackReplay(setupOf(ticket), inputs ?? new Uint8Array()));
  if (!verdict.valid) return `${id}: ${verdict.reason}`;
  if (verdict.score === score && verdict.hash === hash) return undefined;
  return `${id}: stored with score ${score} and hash ${hash}, and now gives ${verdict.score} and ${verdict.hash}.`;
}
