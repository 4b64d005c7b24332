import type { Emit } from '@out-of-order/engine';
import { MOVES, neighbour } from './grid.ts';
import { obstacleAt } from './obstacles.ts';
import { PERKS } from './overtime/perks.ts';
import type { PerkName } from './overtime/rules.ts';
import { canVend, vend } from './overtime/vending.ts';
import type { RoguelikeEvent, RoguelikeState } from './state.ts';

/** What a move does. */
export interface Manoeuvre {
  /** Where the player ends up, which may be where they stand. */
  readonly to: number;
  /** The perk that allows it, if it needs one. */
  readonly perk?: PerkName;
  /** What else happens, before the player arrives. */
  readonly perform?: ((emit: Emit<RoguelikeEvent>) => void) | undefined;
}

/** Undefined for a move that is blocked. Of two perks that could open it, the one earlier in the rules does. */
export function manoeuvreFor(state: RoguelikeState, move: number): Manoeuvre | undefined {
  const { rules, level, player } = state;
  const ahead = neighbour(rules, player, move);
  if (!obstacleAt(level, ahead)) return { to: ahead };
  if (!rules.overtime || !MOVES.includes(move)) return undefined;
  if (canVend(level, ahead)) return { to: player, perform: (emit) => vend(state, emit) };
  for (const perk of state.perks) {
    const opened = PERKS[perk].open?.(state, move, ahead);
    if (opened) return { to: opened.to, perform: opened.perform, perk };
  }
  return undefined;
}

export function canMove(state: RoguelikeState): boolean {
  return MOVES.some((move) => manoeuvreFor(state, move));
}

export function legalMoves(state: RoguelikeState): number[] {
  return MOVES.filter((move) => manoeuvreFor(state, move));
}
