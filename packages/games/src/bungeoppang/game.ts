// The whole game, as the server and the tools play it.
import { findRules } from '@out-of-order/engine';
import { ARCADE_MECHANICS, createArcade } from './arcade.ts';
import { LUNCH_MECHANICS, LUNCHES } from './lunches.ts';
import type { AnyMechanic } from './mechanic.ts';
import { createSimulation, type Simulation } from './simulation.ts';
import type { Bungeoppang, Rules } from './state.ts';

/** Every mechanic that a version may list. */
export const MECHANICS: readonly AnyMechanic[] = [...new Set([...ARCADE_MECHANICS, ...LUNCH_MECHANICS])];

export const simulation: Simulation = createSimulation(MECHANICS);

export const bungeoppang: Bungeoppang = { ...createArcade(simulation), levels: LUNCHES };

/** Throws if there is no such version. */
export function rulesOf(variant: string, version: number): Rules {
  const found = findRules(bungeoppang, { variant, rules: version });
  if (!found.valid) throw new RangeError(found.reason);
  return found.rules;
}
