import type { UpgradeName } from '../overtime/rules.ts';

/** Gives the place in an offer of the upgrade to take, or the place after the last to decline. */
export type Shopper = (offer: readonly UpgradeName[]) => number;

export const takeTheFirst: Shopper = () => 0;
export const declineAll: Shopper = (offer) => offer.length;

/** The expert's favourite first. */
const TASTE: readonly UpgradeName[] = ['radio', 'moulds', 'gas', 'tip-jar', 'glaze', 'bag', 'oil', 'timer', 'sign'];

export const takeTheBest: Shopper = (offer) => offer.indexOf(TASTE.find((name) => offer.includes(name)) ?? 'sign');

export function insistOn(upgrade: UpgradeName): Shopper {
  return (offer) => (offer.includes(upgrade) ? offer.indexOf(upgrade) : takeTheBest(offer));
}
