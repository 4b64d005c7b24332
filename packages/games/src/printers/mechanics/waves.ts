// Breakdowns come in waves. Each is announced, sets many printers sputtering in a short rush, and leaves a lull in
// which none wears out by itself. Between a lull and the next rush, they break at their usual pace.
import { createStream, type EmitOf, type RandomStream, randomBelow, STEPS_PER_SECOND } from '@out-of-order/engine';
import { fixturesOf } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Office } from '../office.ts';
import {
  type BreakdownEvents,
  type BreakdownFigures,
  type BreakdownPiece,
  breakdowns,
  pauseBreakdowns,
  resumeBreakdowns,
  sputterAtRandom,
} from './breakdowns.ts';

/** One wave, in the order of its parts. */
export interface WavePlan {
  /** From the start of the run, or the end of the last lull, to the announcement. */
  readonly calmFor: number;
  readonly rushFor: number;
  /** The rush is cut into this many equal spans, and the seed picks a moment and a printer in each. */
  readonly breakdowns: number;
  /** The printers that it strikes, by their places in reading order. Left out, it strikes any. */
  readonly printers?: readonly number[];
  readonly lullFor: number;
}

export interface WaveFigures {
  readonly waves: {
    readonly warnedFor: number;
    /** The last one repeats for as long as the run does. */
    readonly plans: readonly WavePlan[];
  };
}

export interface Wave {
  status: 'calm' | 'announced' | 'rush' | 'lull';
  /** Counted from 1. In a calm, it is that of the wave to come. */
  number: number;
  /** Steps until the next status. */
  timer: number;
  /** What the timer will read at the rush's next breakdown. */
  strikesAt: number;
  breakdownsLeft: number;
  /** Whether every printer has worked at once since the last rush. */
  isCleared: boolean;
}

export interface WavePiece {
  readonly wave: Wave;
  readonly waveStream: RandomStream;
}

export interface WaveEvents {
  'wave-announced': [wave: number];
  /** Once for each whole second that is left of the warning, after its first. */
  'wave-neared': [wave: number, secondsLeft: number];
  'wave-began': [wave: number];
  'wave-ended': [wave: number];
  'wave-cleared': [wave: number];
}

type State = Office<WaveFigures & BreakdownFigures> & WavePiece & BreakdownPiece;
type Emit = EmitOf<WaveEvents & BreakdownEvents>;

export const waves: Mechanic<WaveFigures & BreakdownFigures, WavePiece, WaveEvents & BreakdownEvents, BreakdownPiece> =
  {
    name: 'waves',
    needs: [breakdowns.name],

    floorProblems({ waves: { warnedFor, plans } }, floor) {
      if (plans.length === 0 || warnedFor < 1) return ['Waves need a warning, and at least one plan.'];
      const all = fixturesOf(floor, 'printer');
      const missing = plans.flatMap(({ printers = [] }) => printers).find((index) => !all[index]);
      if (missing !== undefined) return [`A wave strikes printer ${missing}, of ${all.length} counted from 0.`];
      return plans.flatMap(({ calmFor, rushFor, breakdowns, lullFor }, index) =>
        Math.min(calmFor, breakdowns, lullFor) >= 1 && rushFor >= breakdowns
          ? []
          : [`Wave ${index + 1} needs a calm, a lull, a breakdown, and a step of its rush for each breakdown.`],
      );
    },

    start: ({ rules }, seed) => ({
      wave: {
        status: 'calm',
        number: 1,
        timer: planOfWave(rules, 1).calmFor,
        strikesAt: 0,
        breakdownsLeft: 0,
        isCleared: true,
      },
      waveStream: createStream(seed, 'waves'),
    }),

    step(state, emit) {
      const { wave } = state;
      if (--wave.timer === 0) moveOn(state, emit);
      if (wave.status === 'rush') {
        if (wave.timer === wave.strikesAt) strike(state, emit);
        return;
      }
      if (wave.status === 'announced') countDown(state, emit);
      if (!wave.isCleared && state.tally.broken + state.tally.sputtering === 0) {
        wave.isCleared = true;
        emit('wave-cleared', wave.status === 'lull' ? wave.number : wave.number - 1);
      }
    },

    invariants: ({ wave }) => ({
      'a wave always has something coming': wave.timer > 0,
      'a rush spends all its breakdowns': wave.status === 'rush' || wave.breakdownsLeft === 0,
    }),
  };

export function planOfWave({ waves: { plans } }: WaveFigures, number: number): WavePlan {
  return plans[Math.min(number, plans.length) - 1] as WavePlan;
}

function moveOn(state: State, emit: Emit): void {
  const { wave, rules } = state;
  const plan = planOfWave(rules, wave.number);
  switch (wave.status) {
    case 'calm':
      wave.status = 'announced';
      wave.timer = rules.waves.warnedFor;
      emit('wave-announced', wave.number);
      break;
    case 'announced':
      wave.status = 'rush';
      wave.timer = plan.rushFor;
      wave.breakdownsLeft = plan.breakdowns;
      // The first breakdown comes with the siren.
      wave.strikesAt = plan.rushFor;
      wave.isCleared = false;
      pauseBreakdowns(state);
      emit('wave-began', wave.number);
      break;
    case 'rush':
      wave.status = 'lull';
      wave.timer = plan.lullFor;
      emit('wave-ended', wave.number);
      break;
    case 'lull':
      wave.status = 'calm';
      wave.timer = planOfWave(rules, ++wave.number).calmFor;
      resumeBreakdowns(state);
  }
}

function countDown({ wave, rules }: State, emit: Emit): void {
  if (wave.timer % STEPS_PER_SECOND === 0 && wave.timer < rules.waves.warnedFor)
    emit('wave-neared', wave.number, wave.timer / STEPS_PER_SECOND);
}

function strike(state: State, emit: Emit): void {
  const { wave, waveStream } = state;
  const { rushFor, breakdowns, printers } = planOfWave(state.rules, wave.number);
  const span = Math.floor(rushFor / breakdowns);
  sputterAtRandom(state, waveStream, emit, printers);
  wave.strikesAt = --wave.breakdownsLeft > 0 ? wave.breakdownsLeft * span - randomBelow(waveStream, span) : 0;
}
