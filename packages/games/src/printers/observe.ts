import { addSights, STEPS_PER_SECOND } from '@out-of-order/engine';
import type { Floor } from './floor.ts';
import { MOVES, NONE } from './inputs.ts';
import { NOBODY } from './mechanics/bodies.ts';
import { DASH } from './mechanics/dash.ts';
import { queuedPages } from './mechanics/queue.ts';
import type { PrintersObservation } from './observation.ts';
import { itemOf, playerSpeed } from './office.ts';
import { ARCADE_SIGHTS } from './sights/arcade.ts';
import { CAREER_SIGHTS } from './sights/career.ts';
import { FINALE_SIGHTS } from './sights/finale.ts';
import { bodyOf, positionOf, whoIsHere } from './sights/sight.ts';
import type { PrintersState } from './state.ts';

const SIGHTS = new Map([...ARCADE_SIGHTS, ...CAREER_SIGHTS, ...FINALE_SIGHTS]);

export const INPUTS: readonly number[] = [NONE, ...MOVES].flatMap((move) => [move, move + DASH]).sort((a, b) => a - b);

export function whyRefused(_state: PrintersState, input: number): string {
  if (INPUTS.includes(input)) return 'this run has no dash';
  return input < 2 * DASH ? 'it holds opposite directions' : 'it is no sum of directions and the dash';
}

/** As the first seat sees it. */
export function observe(state: PrintersState): PrintersObservation {
  const { player, rules } = state;
  const inEveryRun: PrintersObservation = {
    floor: drawFloor(state.floor),
    player: {
      x: player.x,
      z: player.z,
      facing: player.facing,
      speed: playerSpeed(rules, player),
      holds: itemOf(player) ?? null,
      isHeld: player.heldFor > 0,
      isSlowed: player.slowedFor > 0,
      isBoosted: player.boostedFor > 0,
      isDashing: player.dashingFor > 0,
      isSliding: player.isSliding,
    },
    printers: state.printers.map(({ x, z, status, needs, isPowered }) => ({
      x,
      z,
      status,
      needs: status === 'working' ? null : needs,
      isPowered,
    })),
    cabinets: state.cabinets.map(positionOf),
    queue: { pages: Math.floor(queuedPages(state)), capacity: rules.queue.capacity / STEPS_PER_SECOND },
    interns: whoIsHere(state.interns ?? NOBODY, bodyOf),
  };
  return addSights(inEveryRun, SIGHTS, state);
}

/** Both tables have a border one cell wide. */
function drawFloor({ columns, rows, open, inside }: Floor): string[] {
  const drawn: string[] = [];
  for (let row = 1; row <= rows; row++) {
    const first = row * (columns + 2) + 1;
    let symbols = '';
    for (let cell = first; cell < first + columns; cell++) symbols += open[cell] ? '.' : inside[cell] ? '#' : ' ';
    drawn.push(symbols);
  }
  return drawn;
}
