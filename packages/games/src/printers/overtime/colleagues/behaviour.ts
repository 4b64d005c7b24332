import type { Emit } from '@out-of-order/engine';
import { randomItem } from '@out-of-order/engine';
import type { Point } from '../../floor.ts';
import { centreX, centreZ, isWithin } from '../../floor.ts';
import type { PrintersEvent, PrintersState } from '../../state.ts';
import type { Colleague, Overtime } from '../state.ts';

/** One generation of enemy. Coming and going, warnings, moving and fire drills are the same for all. */
export interface Behaviour {
  /** Chooses where they will come in, and says whether there is such a place. */
  plan(state: PrintersState, overtime: Overtime, colleague: Colleague): boolean;
  /** Sets their velocity for this step, and does whatever they came to do. Says whether they stay. */
  act(state: PrintersState, overtime: Overtime, colleague: Colleague, emit: Emit<PrintersEvent>): boolean;
  /** They are touching the player. Says whether they stay. */
  meet(state: PrintersState, overtime: Overtime, colleague: Colleague, emit: Emit<PrintersEvent>): boolean;
}

/** A free tile that is clear of the player, and `alsoClearOf` something else. */
export function placeAtRandom(
  state: PrintersState,
  { colleagueStream }: Overtime,
  colleague: Colleague,
  alsoClearOf: Readonly<Point>,
): boolean {
  const { floor, player, rules } = state;
  const tile = randomItem(colleagueStream, floor.freeTiles);
  colleague.x = centreX(floor, tile);
  colleague.z = centreZ(floor, tile);
  const { clearance } = rules.interns;
  return (
    !isWithin(colleague, player.x, player.z, clearance) &&
    !isWithin(colleague, alsoClearOf.x, alsoClearOf.z, 2 * clearance)
  );
}
