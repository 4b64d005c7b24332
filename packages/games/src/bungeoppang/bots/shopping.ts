import { cheapest } from '@out-of-order/engine';
import { ARCADE_MECHANICS } from '../arcade.ts';
import type { UpgradeName } from '../overtime.ts';

/** Gives the place in an offer of the upgrade to take, or the place after the last to decline. */
export type Shopper = (offer: readonly UpgradeName[]) => number;

export const takeTheFirst: Shopper = () => 0;
export const declineAll: Shopper = (offer) => offer.length;

export const takeTheBest: Shopper = (offer) => {
  const best = cheapest(
    offer,
    (upgrade) => ARCADE_MECHANICS.find(({ name }) => name === upgrade)?.advice?.rank ?? Infinity,
  );
  return best ? offer.indexOf(best) : offer.length;
};

export function insistOn(upgrade: UpgradeName): Shopper {
  return (offer) => (offer.includes(upgrade) ? offer.indexOf(upgrade) : takeTheBest(offer));
}
