import { type Item, itemOf, type Office } from '@out-of-order/games/printers';

/** Whether somebody should fetch an item: a fault needs it, or there is no fault and empty hands could take a wrench. */
export function isWanted({ players, printers, tally }: Office, item: Item): boolean {
  if (tally.broken + tally.sputtering === 0) return item === 'wrench' && players.some((player) => !itemOf(player));
  return (
    printers.some(({ status, needs }) => status !== 'working' && needs === item) &&
    players.some((player) => itemOf(player) !== item)
  );
}
