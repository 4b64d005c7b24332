import { type Bot, createStream, ignoreEvents } from '@out-of-order/engine';
import { legalMoves, manoeuvreFor, type RoguelikeState, simulation } from '../arcade.ts';
import { UP } from '../grid.ts';
import { cloneForSearch, isOutOfEnergy } from '../night.ts';
import { choosing, takeTheBest } from './choosing.ts';
import { createProspects, createSurveyor, type Prospects } from './survey.ts';

/** How far a search looks, and how many lines of play it keeps after each move. */
export interface Sight {
  readonly movesAhead: number;
  readonly linesKept: number;
}

export const EXPERT_SIGHT: Sight = { movesAhead: 10, linesKept: 16 };
const MOVES_TO_LOSE_PATIENCE = 6;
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

interface Outlook {
  readonly moveCost: number;
  readonly prospects: Prospects;
}

/** A beam search through the real rules. It sees neither the next level nor the enemies' sidesteps to come. */
export function createExpert(state: RoguelikeState, chooser = takeTheBest, sight = EXPERT_SIGHT): Bot {
  const surveyor = createSurveyor(state);
  let survey = surveyor();
  let prospects = createProspects(survey);

  return choosing(state, chooser, () => {
    if (surveyor() !== survey) {
      survey = surveyor();
      prospects = createProspects(survey);
    }
    // Dodging for ever always looks cheaper than a hit, so the longer it lingers, the more it wants the exit.
    const { rows, columns } = state.rules;
    const impatience = Math.max(0, state.level.movesMade - 2 * (rows + columns)) / MOVES_TO_LOSE_PATIENCE;
    const outlook: Outlook = {
      moveCost: survey.moveCost,
      prospects: (tile, taken) => prospects(tile, taken) - impatience * survey.toExit(tile),
    };
    const guess = { ...state, level: { ...state.level, sidestepStream: createStream(state.level.movesMade, 'guess') } };
    let lines = legalMoves(state).map((move) => follow(guess, move, move, outlook));
    for (let depth = 1; depth < sight.movesAhead; depth++) {
      lines = best(
        lines.flatMap((line) => {
          const from = line.state;
          return from ? legalMoves(from).map((move) => follow(from, move, line.firstMove, outlook)) : [line];
        }),
        sight,
      );
    }
    return lines[0]?.firstMove ?? UP;
  });
}

function follow(from: RoguelikeState, move: number, firstMove: number, { moveCost, prospects }: Outlook): Line {
  const energyLeft = from.energy - moveCost;
  if (manoeuvreFor(from, move)?.to === from.level.exit && energyLeft > 0) {
    return { firstMove, state: undefined, value: energyLeft + SAFE_IN_LIFT };
  }
  const state = cloneForSearch(from);
  simulation.step(state, move, ignoreEvents);
  if (isOutOfEnergy(state)) return { firstMove, state: undefined, value: DEATH + state.level.furthestColumn };
  return { firstMove, state, value: state.energy + prospects(state.player, state.level.taken) };
}

/** The most promising lines, without those that reach the same position by another way. */
function best(lines: Line[], { linesKept }: Sight): Line[] {
  const seen = new Set<number>();
  const kept: Line[] = [];
  for (const line of lines.sort((a, b) => b.value - a.value)) {
    const key = line.state ? positionKey(line.state) : Number.NaN;
    if (!seen.has(key) && kept.length < linesKept) kept.push(line);
    seen.add(key);
  }
  return kept;
}

function positionKey({ player, level }: RoguelikeState): number {
  let key = mixIn(level.taken, player);
  for (const { tile, stunnedFor } of level.enemies) key = mixIn(key, tile + 100 * stunnedFor);
  return key;
}

function mixIn(key: number, value: number): number {
  return (Math.imul(key, 1021) + value) | 0;
}
