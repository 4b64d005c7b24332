// What each move will bring, found by trying it with the functions that play the turn.
import { ignoreEvents } from '@out-of-order/engine';
import { simulation } from './arcade.ts';
import { foreseeSteps, foreseeToll, type Likelihood, NO_TOLL, type Steps, type Toll } from './foresight.ts';
import { cloneForSearch, isOutOfEnergy, type Night } from './night.ts';

const { damageAt, isPrompting, isTurnOver, legalMoves, makeMove } = simulation;

/** Perks can make a turn of twenty moves, and the ways to play one multiply with each. */
const MOVES_FORESEEN = 5;

/** All that one move does to the player's energy, up to the moment when they can move again. */
export interface Forecast extends Toll {
  readonly move: number;
  /** Where the player ends up. At a vending machine, that is where they stand. */
  readonly to: number;
  /** What the move itself does to the energy: its price, and any snack, puddle or payout. */
  readonly change: number;
  /** Whether the machines act after it. */
  readonly endsTurn: boolean;
  /** Whether it ends the game. */
  readonly fatal: Likelihood;
}

/** One for each legal move. There is none while a question is open, or once the game is over. */
export function forecastMoves(state: Night): Forecast[] {
  return movesOpenTo(state).map((move) => {
    const after = tryMove(state, move);
    const endsTurn = isPlayingOn(after) && isTurnOver(after);
    const toll = endsTurn ? foreseeToll(after) : NO_TOLL;
    const change = after.energy - state.energy;
    return { ...toll, move, to: after.player, change, endsTurn, fatal: fatalityOf(after, toll) };
  });
}

/** Whether a toll ends the game, for a state in which it is about to be taken. */
export function fatalityOf({ energy }: Night, { damage, worstDamage }: Toll): Likelihood {
  return damage >= energy ? 'yes' : worstDamage >= energy ? 'maybe' : 'no';
}

/**
 * Where each enemy will stand after its next turn, however the player finishes theirs: from here, or after `move`.
 * Ways that end in the lift or in defeat do not count, since no step is seen then. Early in a long turn, nothing
 * is taken to be certain.
 */
export function forecastSteps(state: Night, move?: number): Steps {
  const firstMoves = movesOpenTo(state).filter((each) => each === (move ?? each));
  const { endings, areAll } = turnEndings(state, firstMoves);
  const [first, ...others] = endings
    .filter((ending) => areAll && damageAt(ending, ending.player) < ending.energy)
    .map(foreseeSteps);
  return state.level.enemies.map((_, index) =>
    others.every((steps) => steps[index] === first?.[index]) ? first?.[index] : undefined,
  );
}

/** The states in which this turn can soon end, with the machines about to act, and whether it can go on no longer. */
export function turnEndings(state: Night, firstMoves = movesOpenTo(state)): { endings: Night[]; areAll: boolean } {
  const found = { endings: [] as Night[], areAll: true };
  const explore = (from: Night, moves: readonly number[], movesToSpare: number): void => {
    for (const after of moves.map((move) => tryMove(from, move)).filter(isPlayingOn)) {
      if (isTurnOver(after)) found.endings.push(after);
      else if (after.movesLeft > movesToSpare) found.areAll = false;
      else explore(after, legalMoves(after), movesToSpare - 1);
    }
  };
  explore(state, firstMoves, MOVES_FORESEEN - 1);
  return found;
}

function movesOpenTo(state: Night): number[] {
  return isOutOfEnergy(state) || isPrompting(state) ? [] : legalMoves(state);
}

function tryMove(state: Night, move: number): Night {
  const after = cloneForSearch(state);
  makeMove(after, move, ignoreEvents);
  return after;
}

function isPlayingOn(state: Night): boolean {
  return !isOutOfEnergy(state) && state.player !== state.level.exit;
}
