import { addSights, STEPS_PER_SECOND } from '@out-of-order/engine';
import { type Floor, isInside, isOpen, TILE } from './floor.ts';
import { NOBODY } from './mechanics/bodies.ts';
import { queuedPages } from './mechanics/queue.ts';
import type { PrintersObservation } from './observation.ts';
import { itemOf, playerSpeed } from './office.ts';
import { ARCADE_SIGHTS } from './sights/arcade.ts';
import { CAREER_SIGHTS } from './sights/career.ts';
import { FINALE_SIGHTS } from './sights/finale.ts';
import { bodyOf, positionOf, whoIsHere } from './sights/sight.ts';
import type { PrintersState } from './state.ts';

const SIGHTS = new Map([...ARCADE_SIGHTS, ...CAREER_SIGHTS, ...FINALE_SIGHTS]);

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

function drawFloor(floor: Floor): string[] {
  const rows: string[] = [];
  for (let z = 0; z < floor.rows * TILE; z += TILE) {
    let row = '';
    for (let x = 0; x < floor.columns * TILE; x += TILE)
      row += isOpen(floor, { x, z }) ? '.' : isInside(floor, x, z) ? '#' : ' ';
    rows.push(row);
  }
  return rows;
}
