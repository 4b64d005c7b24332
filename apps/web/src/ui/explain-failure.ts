import { ApiError, isProblem } from '../online/api.ts';
import { words } from './words.ts';

/** The server's own reason, without the name of the field that it is about. */
export function explainFailure(error: unknown): string {
  if (isProblem(error, 'name-taken')) return words.nameTaken;
  return (error instanceof ApiError && error.problem?.detail.replace(/^\w+: /, '')) || words.noAnswer;
}
