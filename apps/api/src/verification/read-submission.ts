import type { Outcome } from '@out-of-order/engine';
import { countSteps, mergeInputs, refuse } from '@out-of-order/engine';
import { Submission } from '@out-of-order/protocol';
import { en } from 'zod/locales';
import { packInputs } from './packed-inputs.ts';

export const NOT_JSON = 'body: it is not JSON, or was cut short.';

/** A submission with its inputs merged and packed, which is how they are compared, verified and stored. */
export interface PackedSubmission {
  readonly ticket: string;
  readonly score: number;
  readonly steps: number;
  readonly inputs: Uint8Array<ArrayBuffer>;
}

export function readSubmission(body: Uint8Array): Outcome<PackedSubmission> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(body));
  } catch {
    return refuse(NOT_JSON);
  }
  const { data, error } = Submission.safeParse(json, { error: en().localeError });
  if (!data)
    return refuse(error.issues.map(({ path, message }) => `${path.join('/') || 'body'}: ${message}`).join('; '));
  const { ticket, score, inputs } = data;
  return { valid: true, ticket, score, steps: countSteps(inputs), inputs: packInputs(mergeInputs(inputs)) };
}
