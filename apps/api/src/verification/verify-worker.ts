import type { Outcome, RunSetup, Verdict } from '@out-of-order/engine';
import { verifyInSlices } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { unpackReplay } from './packed-inputs.ts';
import { type PackedSubmission, readSubmission } from './read-submission.ts';
import { type Booking, TimeSlicer } from './time-slicing.ts';

export interface PackedRun {
  readonly setup: RunSetup;
  /** Packed, because copying thousands of small arrays to a thread would hold up the main one. */
  readonly inputs: Uint8Array;
}

export type VerifyTask = PackedRun & Booking & { readonly stepsPerSlice: number };
export type ReadTask = Booking & { readonly body: Uint8Array };

const slicer = new TimeSlicer();

export function verify(task: VerifyTask): Promise<Verdict> {
  return slicer.run(task, () => verifyInSlices(GAMES, unpackReplay(task.setup, task.inputs), task.stepsPerSlice));
}

export function read(task: ReadTask): Promise<Outcome<PackedSubmission>> {
  return slicer.run(task, () => ({ next: () => ({ done: true, value: readSubmission(task.body) }) }));
}
