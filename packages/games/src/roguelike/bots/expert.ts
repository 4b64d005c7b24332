import { type Bot, createStream, ignoreEvents } from '@out-of-order/engine';
import { neighbour, UP } from '../grid.ts';
import { openMoves } from '../obstacles.ts';
import { isSpent, type RoguelikeState } from '../state.ts';
import { playMove } from '../turn.ts';
import { createProspects, type Prospects } from './prospects.ts';
import { createSurveyor } from './survey.ts';

const MOVES_AHEAD = 10;
const LINES_KEPT = 16;
const DEATH = -1000;
/** Of two lines that end with the same energy, one that is already in the lift has nothing left to fear. */
const SAFE_IN_LIFT = 0.5;

interface Line {
  readonly firstMove: number;
  /** Undefined once the line has ended, in the lift or in defeat. */
  readonly state: RoguelikeState | undefined;
  /** The energy with which it expects to leave the level. */
  readonly value: number;
}

/** A beam search through the real rules. It sees neither the next level nor the enemies' sidesteps to come. */
export function createExpert(state: RoguelikeState): Bot {
  const surveyor = createSurveyor(state);
  let survey = surveyor();
  let prospects = createProspects(survey);

  return () => {
    if (surveyor() !== survey) {
      survey = surveyor();
      prospects = createProspects(survey);
    }
    const guess = { ...state, level: { ...state.level, sidestepStream: createStream(state.level.movesMade, 'guess') } };
    let lines = openMoves(state).map((move) => follow(guess, move, move, prospects));
    for (let depth = 1; depth < MOVES_AHEAD; depth++) {
      lines = best(
        lines.flatMap((line) => {
          const from = line.state;
          return from ? openMoves(from).map((move) => follow(from, move, line.firstMove, prospects)) : [line];
        }),
      );
    }
    return lines[0]?.firstMove ?? UP;
  };
}

function follow(from: RoguelikeState, move: number, firstMove: number, prospects: Prospects): Line {
  if (neighbour(from.rules, from.player, move) === from.level.exit && from.energy > 1) {
    return { firstMove, state: undefined, value: from.energy - 1 + SAFE_IN_LIFT };
  }
  const state = imagine(from);
  playMove(state, move, ignoreEvents);
  if (isSpent(state)) return { firstMove, state: undefined, value: DEATH + state.level.furthestColumn };
  return { firstMove, state, value: state.energy + prospects(state.player, state.level.taken) };
}

/** Copies only what a move can change. */
function imagine(state: RoguelikeState): RoguelikeState {
  const { level } = state;
  const enemies = state.movesLeft === 1 ? level.enemies.map(({ kind, tile }) => ({ kind, tile })) : level.enemies;
  return { ...state, level: { ...level, enemies, sidestepStream: { ...level.sidestepStream } } };
}

/** The most promising lines, without those that reach the same position by another way. */
function best(lines: Line[]): Line[] {
  const seen = new Set<number>();
  const kept: Line[] = [];
  for (const line of lines.sort((a, b) => b.value - a.value)) {
    const key = line.state ? positionKey(line.state) : Number.NaN;
    if (!seen.has(key) && kept.length < LINES_KEPT) kept.push(line);
    seen.add(key);
  }
  return kept;
}

function positionKey({ player, level }: RoguelikeState): number {
  const mixIn = (key: number, value: number): number => (Math.imul(key, 1021) + value) | 0;
  return level.enemies.reduce((key, { tile }) => mixIn(key, tile), mixIn(level.taken, player));
}
