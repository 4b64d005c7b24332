import type { Outcome } from '@out-of-order/engine';
import { mergeInputs, refuse } from '@out-of-order/engine';
import { Submission } from '@out-of-order/protocol';
import { en } from 'zod/locales';
import { NOT_JSON } from '../http/problem.ts';
import { packInputs } from './packed-inputs.ts';

/** A submission with its inputs merged and packed, which is how they are compared, verified and stored. */
export interface PackedSubmission {
  readonly ticket: string;
  readonly score: number;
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
  return { valid: true, ticket: data.ticket, score: data.score, inputs: packInputs(mergeInputs(data.inputs)) };
}
