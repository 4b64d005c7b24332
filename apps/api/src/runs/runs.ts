import type { AnyReplay, DescribedGame } from '@out-of-order/engine';
import { closingTimeOf, dayOf, isDailyOpen, type RunSummary } from '@out-of-order/protocol';
import { isOfPuzzle } from '../boards/puzzles.ts';
import type { Database } from '../database/database.ts';
import { DomainError } from '../lib/errors.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackReplay } from '../verification/packed-inputs.ts';
import { findShownReplay, findShownRun } from './repository.ts';

export class RunError extends DomainError<
  'malformed' | 'invalid-replay' | 'score-mismatch' | 'too-early' | 'not-found' | 'withheld'
> {}

export const noSuchRun = (id: string): RunError => new RunError('not-found', `There is no run "${id}".`);

export async function readRun(database: Database, id: string): Promise<RunSummary> {
  const run = await database.read((queries) => findShownRun(queries, id));
  if (!run) throw noSuchRun(id);
  return run;
}

export async function readReplay(
  database: Database,
  games: readonly DescribedGame[],
  id: string,
  askerId: string | undefined,
  now: Date,
): Promise<AnyReplay> {
  const run = await database.read((queries) => findShownReplay(queries, id));
  if (!run) throw noSuchRun(id);
  const { ticket, inputs } = run;
  const day = dayOf(ticket.issuedAt);
  if (ticket.daily && askerId !== ticket.playerId && isDailyOpen(day, now.getTime())) {
    const message = `Until ${new Date(closingTimeOf(day)).toISOString()} only its player may watch this daily run, since anyone could send it in as their own.`;
    throw new RunError('withheld', message);
  }
  if (askerId !== ticket.playerId && isOfPuzzle(games, ticket))
    throw new RunError('withheld', 'Only its player may watch a puzzle, since anyone could copy the solution.');
  if (!inputs) throw new RunError('not-found', 'This server does not keep old replays that are on no board.');
  return unpackReplay(setupOf(ticket), inputs);
}
