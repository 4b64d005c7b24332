import { DomainError, orThrow } from '../lib/errors.ts';
import { checkName } from '../names/names.ts';

export class LeagueError extends DomainError<
  'not-found' | 'wrong-code' | 'not-owner' | 'invalid' | 'full' | 'too-many' | 'no-tries-left' | 'round-closed'
> {}

/** A stranger gets the very same answer as for an id that nothing has. */
export function noSuch(thing: 'league' | 'tournament' | 'round'): LeagueError {
  return new LeagueError(
    'not-found',
    `There is no such ${thing}, or you are not in ${thing === 'league' ? 'it' : 'its league'}.`,
  );
}

/** A league or a tournament is named by the players' rules, except that the name need not be unique. */
export function checkedName(typed: string): string {
  return orThrow(checkName(typed), (message) => new LeagueError('invalid', `name: ${message}`)).name;
}
