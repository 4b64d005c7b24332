import { words } from '../language/words.ts';
import { ApiError, isProblem } from '../online/api.ts';

/** Its message is for the player. */
export class Refusal extends Error {}

/** The server's own reason, without the name of the field that it is about. */
export function explainFailure(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (isProblem(error, 'unauthorized')) return words.settings.token.refused;
  if (isProblem(error, 'name-taken')) return words.nameTaken;
  return (error instanceof ApiError && error.problem?.detail.replace(/^\w+: /, '')) || words.noAnswer;
}
