// Printers sputter and then break, at gaps that shorten as the day goes on.
import { createStream, type EmitOf, type RandomStream, randomBelow, randomBetween } from '@out-of-order/engine';
import { fixturesOf } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { type Office, type Printer, setStatus, sleep, wake } from '../office.ts';

export interface BreakdownFigures {
  readonly breakdowns: {
    readonly firstAt: number;
    readonly sputterFor: number;
    /** The mean gap is `shortestGap` plus a share of `extraGap`, which is down to half at step `halfEasedAt`. */
    readonly shortestGap: number;
    readonly extraGap: number;
    readonly halfEasedAt: number;
    readonly jitterPercent: number;
  };
}

export interface BreakdownPiece {
  readonly breakdownStream: RandomStream;
  nextBreakdownAt: number;
}

export interface BreakdownEvents {
  'printer-sputtered': [printer: number];
  'printer-broke': [printer: number];
}

/** A step that no run reaches. */
const PAUSED = 1 << 29;

type State = Office<BreakdownFigures> & BreakdownPiece;
type Emit = EmitOf<BreakdownEvents>;

export const breakdowns: Mechanic<BreakdownFigures, BreakdownPiece, BreakdownEvents> = {
  name: 'breakdowns',
  floorProblems: (_rules, floor) => (fixturesOf(floor, 'printer').length > 0 ? [] : ['Breakdowns need a printer (P).']),

  start: ({ rules }, seed) => ({
    breakdownStream: createStream(seed, 'breakdowns'),
    nextBreakdownAt: rules.breakdowns.firstAt,
  }),

  step(state, emit) {
    if (state.tally.sputtering > 0) wearOut(state, emit);
    else if (state.nextBreakdownAt === PAUSED) sleep(state, breakdowns.name);
    if (state.step < state.nextBreakdownAt) return;
    sputterAtRandom(state, state.breakdownStream, emit);
    state.nextBreakdownAt = state.step + drawGap(state);
  },
};

/** Until `resumeBreakdowns`, a printer sputters only if another mechanic makes it. */
export function pauseBreakdowns(state: State): void {
  state.nextBreakdownAt = PAUSED;
}

/** The next one comes at once. */
export function resumeBreakdowns(state: State): void {
  state.nextBreakdownAt = state.step;
  wake(state, breakdowns.name);
}

function wearOut(state: Office, emit: Emit): void {
  const { printers } = state;
  for (let index = 0; index < printers.length; index++) {
    const printer = printers[index] as Printer;
    if (printer.status !== 'sputtering' || --printer.breaksIn !== 0) continue;
    setStatus(state, printer, 'broken');
    emit('printer-broke', index);
  }
}

export function startSputtering(state: Office<BreakdownFigures>, printer: Printer, emit: Emit): void {
  const { printers, rules } = state;
  setStatus(state, printer, 'sputtering');
  wake(state, breakdowns.name);
  printer.breaksIn = rules.breakdowns.sputterFor;
  emit('printer-sputtered', printers.indexOf(printer));
}

/** It draws even when every printer is down, so that one seed sets one pace however it is played. */
export function sputterAtRandom(
  state: Office<BreakdownFigures>,
  stream: RandomStream,
  emit: Emit,
  among?: readonly number[],
): void {
  const { printers } = state;
  const { length } = among ?? printers;
  const from = randomBelow(stream, length);
  for (let offset = 0; offset < length; offset++) {
    const place = (from + offset) % length;
    const printer = printers[among?.[place] ?? place];
    if (printer?.status !== 'working' || !printer.isPowered) continue;
    startSputtering(state, printer, emit);
    return;
  }
}

function drawGap({ rules, step, breakdownStream }: State): number {
  const { shortestGap, extraGap, halfEasedAt, jitterPercent } = rules.breakdowns;
  const mean = shortestGap + Math.floor((extraGap * halfEasedAt) / (halfEasedAt + step));
  const jitter = Math.floor((mean * jitterPercent) / 100);
  return randomBetween(breakdownStream, mean - jitter, mean + jitter);
}
