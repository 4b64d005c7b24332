import { ApiError } from '../online/api.ts';
import { words } from './words.ts';

/** The server's own reason, without the name of the field that it is about. */
export function explainFailure(error: unknown): string {
  return (error instanceof ApiError && error.problem?.detail.replace(/^\w+: /, '')) || words.noAnswer;
}
