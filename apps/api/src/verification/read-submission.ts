import type { Outcome } from '@out-of-order/engine';
import { countSteps, joinLogs, mergeInputs, refuse } from '@out-of-order/engine';
import { Submission, TeamSubmission } from '@out-of-order/protocol';
import { en } from 'zod/locales';
import { packInputs } from './packed-inputs.ts';

export const NOT_JSON = 'body: it is not JSON, or was cut short.';

/** A submission with its inputs merged and packed, which is how they are compared, verified and stored. */
export interface PackedSubmission {
  readonly ticket: string;
  readonly score: number;
  readonly steps: number;
  /** How many logs it had. */
  readonly seats: number;
  readonly inputs: Uint8Array<ArrayBuffer>;
}

export function readSubmission(body: Uint8Array): Outcome<PackedSubmission> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(body));
  } catch {
    return refuse(NOT_JSON);
  }
  // Unknown fields are ignored, so one player's run may have a `seats` of its own meaning.
  const isTeam = 'seats' in Object(json) && !('inputs' in Object(json));
  const { data, error } = (isTeam ? TeamSubmission : Submission).safeParse(json, { error: en().localeError });
  if (!data)
    return refuse(error.issues.map(({ path, message }) => `${path.join('/') || 'body'}: ${message}`).join('; '));
  const { ticket, score } = data;
  const [log, seats] = 'seats' in data ? [joinLogs(data.seats), data.seats.length] : [mergeInputs(data.inputs), 1];
  return { valid: true, ticket, score, seats, steps: countSteps(log), inputs: packInputs(log, seats) };
}
