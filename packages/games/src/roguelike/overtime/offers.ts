import type { Emit } from '@out-of-order/engine';
import { createStream, shuffled } from '@out-of-order/engine';
import type { Rules } from '../rules.ts';
import type { RoguelikeEvent, RoguelikeState } from '../state.ts';
import { PERKS, perkIndex } from './perks.ts';
import type { PerkName } from './rules.ts';

/** An input that takes a perk is this plus its place in the offer. The one after the last declines. */
export const CHOOSE = 16;

/** Offers are dealt from a pack that the seed shuffles, once. A player who could own every perk would never lose. */
export function offerOn({ overtime }: Rules, seed: number, level: number): PerkName[] {
  if (!overtime || level % overtime.offerEvery !== 0) return [];
  const { perks, offerEvery, offerSize } = overtime;
  return shuffled(createStream(seed, 'perks'), perks).splice((level / offerEvery - 1) * offerSize, offerSize);
}

export function isChoice({ offer }: RoguelikeState, input: number): boolean {
  return offer.length > 0 && input >= CHOOSE && input <= CHOOSE + offer.length;
}

export function choose(state: RoguelikeState, input: number, emit: Emit<RoguelikeEvent>): void {
  const { rules } = state;
  const perk = state.offer[input - CHOOSE];
  state.offer = [];
  if (!perk) {
    emit('offer-declined');
  } else {
    state.perks = [...state.perks, perk].sort((a, b) => perkIndex(rules, a) - perkIndex(rules, b));
    PERKS[perk].onArrival?.(state);
    emit('perk-taken', perkIndex(rules, perk));
  }
}
