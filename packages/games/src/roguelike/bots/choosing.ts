import type { Bot } from '@out-of-order/engine';
import { CHOOSE } from '../overtime/offers.ts';
import type { PerkName } from '../overtime/rules.ts';
import type { RoguelikeState } from '../state.ts';

/** Gives the place in an offer of the perk to take, or the place after the last to decline. */
export type Chooser = (offer: readonly PerkName[]) => number;

export const takeTheFirst: Chooser = () => 0;
export const declineAll: Chooser = (offer) => offer.length;

/** The expert's favourite first. */
const TASTE: readonly PerkName[] = [
  'glide',
  'shove',
  'cover',
  'swap',
  'vault',
  'static',
  'sugar-rush',
  'crumbs',
  'ledge',
  'head-start',
  'long-arms',
  'wellies',
];

export const takeTheBest: Chooser = (offer) => offer.indexOf(TASTE.find((perk) => offer.includes(perk)) ?? 'wellies');

export function insistOn(perk: PerkName): Chooser {
  return (offer) => (offer.includes(perk) ? offer.indexOf(perk) : takeTheBest(offer));
}

/** A bot that answers offers with `chooser`, and otherwise moves as `move` says. */
export function choosing(state: RoguelikeState, chooser: Chooser, move: Bot): Bot {
  return () => (state.offer.length > 0 ? CHOOSE + chooser(state.offer) : move());
}
