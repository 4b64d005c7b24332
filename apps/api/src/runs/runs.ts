import type { AnyReplay, DescribedGame } from '@out-of-order/engine';
import { closingTimeOf, dayOf, isDailyOpen, type RunSummary } from '@out-of-order/protocol';
import { isOfPuzzle } from '../boards/puzzles.ts';
import type { Database } from '../database/database.ts';
import { DomainError } from '../lib/errors.ts';
import { setupOf } from '../tickets/tickets.ts';
import { unpackReplay } from '../verification/packed-inputs.ts';
import { type Asker, findShownReplay, findShownRun } from './repository.ts';

export class RunError extends DomainError<
  'malformed' | 'invalid-replay' | 'score-mismatch' | 'too-early' | 'not-found' | 'withheld'
> {}

export const noSuchRun = (id: string): RunError => new RunError('not-found', `There is no run "${id}".`);

export async function readRun(database: Database, id: string, asker: Asker): Promise<RunSummary> {
  const run = await database.read((queries) => findShownRun(queries, id, asker));
  if (!run) throw noSuchRun(id);
  return run;
}

export async function readReplay(
  database: Database,
  games: readonly DescribedGame[],
  id: string,
  asker: Asker,
  now: Date,
): Promise<AnyReplay> {
  const run = await database.read((queries) => findShownReplay(queries, id, asker));
  if (!run) throw noSuchRun(id);
  const { ticket, inputs } = run;
  if (ticket.roundId && now < ticket.expiresAt) {
    const message = `Nobody may watch a try until its round has taken its last run, at ${ticket.expiresAt.toISOString()}.`;
    throw new RunError('withheld', message);
  }
  const day = dayOf(ticket.issuedAt);
  if (ticket.daily && asker.playerId !== ticket.playerId && isDailyOpen(day, now.getTime())) {
    const message = `Until ${new Date(closingTimeOf(day)).toISOString()} only its player may watch this daily run, since anyone could send it in as their own.`;
    throw new RunError('withheld', message);
  }
  if (asker.playerId !== ticket.playerId && isOfPuzzle(games, ticket))
    throw new RunError('withheld', 'Only its player may watch a puzzle, since anyone could copy the solution.');
  if (!inputs) throw new RunError('not-found', 'This server does not keep old replays that are on no board.');
  return unpackReplay(setupOf(ticket), inputs);
}
