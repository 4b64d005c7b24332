import type { Emit } from '@out-of-order/engine';
import type { RoguelikeEvent, RoguelikeState } from '../state.ts';

/** What stepping into a puddle costs, beyond the move. */
export function puddleCost({ rules, perks }: RoguelikeState): number {
  return perks.includes('wellies') ? 0 : (rules.overtime?.puddleCost ?? 0);
}

/** Says whether the player has stepped into a puddle. That uses it up. */
export function splash(state: RoguelikeState, emit: Emit<RoguelikeEvent>): boolean {
  const { level, player } = state;
  if (!level.puddles.includes(player)) return false;
  level.puddles = level.puddles.filter((tile) => tile !== player);
  state.energy -= puddleCost(state);
  emit('puddle-splashed', player, puddleCost(state));
  return true;
}
