import { type Bot, cheapest } from '@out-of-order/engine';
import { MECHANICS, type RoguelikeState } from '../arcade.ts';
import { CHOOSE } from '../mechanics/offers.ts';
import type { PerkName } from '../overtime.ts';

/** Gives the place in an offer of the perk to take, or the place after the last to decline. */
export type Chooser = (offer: readonly PerkName[]) => number;

export const takeTheFirst: Chooser = () => 0;
export const declineAll: Chooser = (offer) => offer.length;

export const takeTheBest: Chooser = (offer) => {
  const rankOf = (perk: PerkName): number => MECHANICS.find(({ name }) => name === perk)?.advice?.rank ?? Infinity;
  const best = cheapest(offer, rankOf);
  return best ? offer.indexOf(best) : offer.length;
};

export function insistOn(perk: PerkName): Chooser {
  return (offer) => (offer.includes(perk) ? offer.indexOf(perk) : takeTheBest(offer));
}

export function takeOnly(perk: PerkName): Chooser {
  return (offer) => (offer.includes(perk) ? offer.indexOf(perk) : declineAll(offer));
}

/** A bot that answers offers with `chooser`, and otherwise moves as `move` says. */
export function choosing(state: RoguelikeState, chooser: Chooser, move: Bot): Bot {
  return () => (state.offer.length > 0 ? CHOOSE + chooser(state.offer) : move());
}
