// A page loads only the variants and mechanics that it plays, so the game can be put together from any of them.
import type { DescribedVariant } from '@out-of-order/engine';
import { printersDescription } from './description.ts';
import type { AnyMechanic } from './mechanic.ts';
import { createSimulation, type WrittenOutStep } from './simulation.ts';
import type { PrintersGame, Rules } from './state.ts';
import { floorProblems } from './validator.ts';

/** A run throws as it starts if its floor cannot be played. */
export function createPrinters(
  variants: PrintersGame['variants'],
  mechanics: readonly AnyMechanic[],
  writtenOut?: WrittenOutStep,
): PrintersGame {
  const checkFloor = checkingOnce(variants, mechanics);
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
    start(rules, run) {
      checkFloor(rules);
      return (start as PrintersGame['start'])(rules, run);
    },
    allows,
    staysAllowed: () => true,
    step: step as PrintersGame['step'],
    isOver: (state) => state.hasEnded,
    score,
  };
}

/** Gives a function that throws if the rules' floor cannot be played. Checking every floor at once would slow each start of the program. */
function checkingOnce(
  variants: readonly DescribedVariant<Rules>[],
  mechanics: readonly AnyMechanic[],
): (rules: Rules) => void {
  const unchecked = new Map<Rules, string>();
  for (const { name, versions, teamVersions } of variants)
    versions.forEach((alone, index) => {
      for (const rules of [alone, ...(teamVersions?.[index] ?? [])])
        unchecked.set(rules, `Version ${index + 1} of ${name}`);
    });
  return (rules) => {
    const version = unchecked.get(rules);
    if (version === undefined) return;
    const problems = floorProblems(rules, mechanics);
    if (problems.length > 0) throw new RangeError(`${version} cannot be played. ${problems.join(' ')}`);
    unchecked.delete(rules);
  };
}
