// A page loads only the variants and mechanics that it plays, so the game can be put together from any of them.
import type { DescribedVariant } from '@out-of-order/engine';
import { printersDescription } from './description.ts';
import type { AnyMechanic } from './mechanic.ts';
import { createSimulation, type WrittenOutStep } from './simulation.ts';
import type { PrintersGame, Rules } from './state.ts';
import { floorProblems } from './validator.ts';

/** Throws if the floor of any version cannot be played. */
export function createPrinters(
  variants: PrintersGame['variants'],
  mechanics: readonly AnyMechanic[],
  writtenOut?: WrittenOutStep,
): PrintersGame {
  for (const variant of variants) checkFloors(variant, mechanics);
  const { start, allows, step, score } = createSimulation(mechanics, writtenOut);
  return {
    id: printersDescription.id,
    pace: printersDescription.pace,
    variants,
    hashedEvents: [
      'printer-sputtered',
      'printer-broke',
      'printer-fixed',
      'wrench-taken',
      'intern-announced',
      'intern-arrived',
      'intern-collided',
      'queue-overflowed',
      'dashed',
      'coffee-taken',
      'colleague-announced',
      'colleague-left',
      'meeting-called',
      'cart-hit',
      'wrench-recovered',
      'printer-jammed',
      'intern-flattened',
      'happening-began',
      'wave-began',
      'shift-ended',
      'wrench-caught',
      'belts-turned',
      'hatch-emptied',
      'door-opened',
      'door-shut',
      'turnstile-turned',
      'supply-taken',
      'spill-began',
      'shelves-swapped',
      'napper-woke',
      'line-delivered',
      'plug-landed',
      'bank-overheated',
      'pad-reached',
      'supplies-traded',
      'motion-carried',
      'copier-opened',
      'copier-struck',
      'player-hit',
    ],
    start: start as PrintersGame['start'],
    allows,
    staysAllowed: () => true,
    step: step as PrintersGame['step'],
    isOver: (state) => state.hasEnded,
    score,
  };
}

function checkFloors(
  { name, versions, teamVersions }: DescribedVariant<Rules>,
  mechanics: readonly AnyMechanic[],
): void {
  versions.forEach((rules, index) => {
    // A floor that seats the largest team seats the others.
    const largestTeam = teamVersions?.[index]?.slice(-1) ?? [];
    const problems = new Set([rules, ...largestTeam].flatMap((each) => floorProblems(each, mechanics)));
    if (problems.size > 0)
      throw new RangeError(`Version ${index + 1} of ${name} cannot be played. ${[...problems].join(' ')}`);
  });
}
