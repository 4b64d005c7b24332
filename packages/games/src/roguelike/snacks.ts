import type { Emit } from '@out-of-order/engine';
import type { RoguelikeEvent, RoguelikeState } from './state.ts';
import { isTaken } from './state.ts';

/** Takes the snack on a tile, and says whether there was one. */
export function eat(state: RoguelikeState, from: number, emit: Emit<RoguelikeEvent>): boolean {
  const { rules, level } = state;
  const index = level.snacks.findIndex(({ tile }) => tile === from);
  const snack = index < 0 || isTaken(level, index) ? undefined : level.snacks[index];
  if (!snack) return false;
  level.taken |= 1 << index;
  state.energy += rules.snacks.gain[snack.kind];
  emit('snack-taken', index, rules.snacks.gain[snack.kind]);
  return true;
}
