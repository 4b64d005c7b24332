// The board votes at set times, and interns who are led to the meeting stay for it. With enough of them the motion is
// carried, and every printer is mended. With too few, some are set sputtering.
import { createStream, type EmitOf, type RandomStream, STEPS_PER_SECOND } from '@out-of-order/engine';
import { marksOf } from '../floor.ts';
import type { Chore, Mechanic } from '../mechanic.ts';
import { type Office, type Printer, setStatus } from '../office.ts';
import { type BreakdownEvents, type BreakdownFigures, sputterAtRandom } from './breakdowns.ts';
import { type Napper, type NapperPiece, nappers, napping, nearestSeat } from './nappers.ts';
import type { ShiftFigures } from './shift.ts';

export interface VoteFigures {
  readonly votes: {
    readonly every: number;
    readonly warnedFor: number;
    readonly quorum: number;
    /** How many printers a defeat sets sputtering. */
    readonly shakes: number;
  };
}

export interface VotePiece {
  /** Steps until the gavel falls. */
  voteIn: number;
  readonly voteStream: RandomStream;
}

export interface VoteEvents {
  'vote-neared': [secondsLeft: number];
  'motion-carried': [ayes: number];
  'motion-defeated': [ayes: number];
  'printer-mended': [printer: number];
}

type Figures = VoteFigures & BreakdownFigures & ShiftFigures;
type State = Office<Figures> & VotePiece & NapperPiece;
type Emit = EmitOf<VoteEvents & BreakdownEvents>;

/** To a bot that is short of votes near the gavel, in steps of walking: one more for the line, and the meeting. */
const WORTH = { waking: 60, meeting: 240 };
const CANVASSES_FOR = 14 * STEPS_PER_SECOND;

/** It is listed after the nappers, and before whatever gives a fault its need. */
export const votes: Mechanic<Figures, VotePiece, VoteEvents & BreakdownEvents, NapperPiece> = {
  name: 'votes',
  needs: [nappers.name],
  floorProblems: ({ votes: { quorum } }, floor) =>
    marksOf(floor, 'z').length >= quorum ? [] : [`A quorum of ${quorum} needs as many nappers (z).`],
  start: ({ rules }, seed) => ({ voteIn: rules.votes.every, voteStream: createStream(seed, 'votes') }),

  step(state, emit) {
    const left = --state.voteIn;
    for (let index = 0; index < state.nappers.length; index++) {
      const napper = state.nappers[index] as Napper;
      if (napper.status === 'meeting') napper.timer = left + 1;
    }
    if (left === 0) count(state, emit);
    else if (left <= state.rules.votes.warnedFor && left % STEPS_PER_SECOND === 0)
      emit('vote-neared', left / STEPS_PER_SECOND);
  },

  advice: {
    chores(state, player): Chore[] {
      const short = state.rules.votes.quorum - ayesOf(state);
      if (short <= 0 || state.voteIn > CANVASSES_FOR) return [];
      if ((state.lines[player.seat]?.length ?? 0) >= short)
        return [{ ...nearestSeat(state, player), worth: WORTH.meeting, isStoodOn: true }];
      return napping(state).map((bed) => ({ ...bed, worth: WORTH.waking }));
    },
  },
};

/** One who is still filing in counts. */
export function ayesOf({ nappers: all }: NapperPiece): number {
  let ayes = 0;
  for (const { status } of all) if (status === 'meeting' || status === 'filing') ayes++;
  return ayes;
}

function count(state: State, emit: Emit): void {
  const { printers, rules } = state;
  const ayes = ayesOf(state);
  state.voteIn = rules.votes.every;
  if (ayes < rules.votes.quorum) {
    emit('motion-defeated', ayes);
    for (let left = rules.votes.shakes; left > 0; left--) sputterAtRandom(state, state.voteStream, emit);
    return;
  }
  emit('motion-carried', ayes);
  for (let index = 0; index < printers.length; index++) {
    const printer = printers[index] as Printer;
    if (printer.status === 'working') continue;
    setStatus(state, printer, 'working');
    emit('printer-mended', index);
  }
}
