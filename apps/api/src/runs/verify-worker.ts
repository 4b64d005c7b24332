import type { RunSetup, Verdict } from '@out-of-order/engine';
import { createReplay, verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { unpackInputs } from './packed-inputs.ts';

export { readSubmission } from './read-submission.ts';

export interface VerifyTask {
  readonly setup: RunSetup;
  /** Packed, because copying thousands of small arrays to a thread would hold up the main one. */
  readonly inputs: Uint8Array;
}

export default function verifyTasks(tasks: readonly VerifyTask[]): Verdict[] {
  return tasks.map(({ setup, inputs }) => verify(GAMES, createReplay(setup, unpackInputs(inputs))));
}
