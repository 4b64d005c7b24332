import { Group, Mesh, MeshBasicMaterial } from 'three';
import { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import { highest, PI } from '../../stage/maths.ts';
import type { Painter } from '../../stage/paint.ts';
import { paintedFloor } from '../../stage/painted-floor.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import { coffeeMachine } from '../coffee-machine.ts';
import { deskIsland, deskRow } from '../desks.ts';
import { liftDoors } from '../doorways.ts';
import { plant } from '../plant.ts';
import type { Furniture, Piece, RoomLook, Site, Wall } from './decor.ts';
import { coverWithRectangles, edgesOf, has, liftOf, type Plan, partsOf, symbolAt } from './outline.ts';

const MOONLIGHT = '#7c8ad6';
/** Half the width of the lift, with its button. */
const LIFT_REACH = 1.1;

/** The game draws what stands here, and the room only its shade. */
const STANDING_ROOM = oneTile((kit) => kit.footprint([0.95, 0.95], 0.8));

export const DESKS: Furniture = {
  largest: [Infinity, 2],
  build: (kit, { width, depth, index }) => (depth === 2 ? deskIsland : deskRow)(kit, width, index),
};

const USUAL_FURNITURE: RoomLook['furniture'] = {
  D: DESKS,
  K: oneTile(coffeeMachine),
  P: STANDING_ROOM,
  C: STANDING_ROOM,
  '*': oneTile((kit, piece, site) => {
    kit.footprint([0.7, 0.7], 0.7, { isRound: true });
    kit.group({ scale: isInFront(piece, site) ? 0.85 : 1.15 }, () => plant(kit));
  }),
};

export function siteOf(plan: Plan, { isNight = false, hour, door }: Partial<Omit<Site, 'plan' | 'size'>> = {}): Site {
  return { plan, size: [highest(plan.map(({ length }) => length)), plan.length], isNight, hour, door };
}

export function oneTile(build: Furniture['build']): Furniture {
  return { largest: [1, 1], build };
}

/** Whether there is floor behind a piece, which it would hide if it were tall. */
export function isInFront({ area: [x, z] }: Piece, { plan }: Site): boolean {
  return has(plan, x - 1, z - 1);
}

export function piecesOf({ plan }: Site, symbol: string, largest?: Furniture['largest']): Piece[] {
  return coverWithRectangles(plan, (column, row) => symbolAt(plan, column, row) === symbol, largest).map(
    (area, index) => ({ area, width: area[2], depth: area[3], index }),
  );
}

export function wallsOf({ plan, door }: Site): Wall[] {
  const lift = liftOf(plan, door);
  return (['back', 'left'] as const).flatMap((side) =>
    edgesOf(plan, side).map((edge): Wall => {
      const hasLift = lift?.edge.side === side && lift.edge.x === edge.x && lift.edge.z === edge.z;
      return { ...edge, side, lift: hasLift ? [lift.at - LIFT_REACH, lift.at + LIFT_REACH] : undefined };
    }),
  );
}

/** Everything that never moves. */
export function buildRoom(look: RoomLook, site: Site): Group {
  const [shell, furniture] = [buildShell(look, site), buildFurniture(look, site)];
  const tint = site.isNight ? (look.moonlight ?? MOONLIGHT) : PALETTE.white;
  const ground = paintedFloor({
    size: site.size,
    parts: partsOf(site.plan),
    footprints: [...shell.footprints, ...furniture.footprints],
    under: (painter) => look.paintFloor(painter, site),
    over(painter) {
      if (site.isNight) paintMoonlight(painter, site, tint);
      look.paintLight?.(painter, site);
    },
  });
  const room = new Group().add(shell.build({ shadows: false, tint }), furniture.build({ shadows: true, tint }), ground);
  // Signs take no light, so the night must be put on them. Half of it leaves them legible.
  room.traverse((object) => {
    if (object instanceof Mesh && object.material instanceof MeshBasicMaterial)
      object.material.color.set(mix(tint, PALETTE.white, 0.4));
  });
  return room;
}

function buildShell(look: RoomLook, site: Site): SceneryKit {
  const kit = new SceneryKit();
  look.surround?.(kit, site);
  for (const side of ['front', 'right'] as const) {
    for (const edge of edgesOf(site.plan, side)) look.face(kit, { ...edge, side }, site);
  }
  for (const wall of wallsOf(site)) {
    const { x, z, side, hidesFloor, lift } = wall;
    kit.group({ at: [x, 0, z], yaw: side === 'left' ? PI / 2 : 0 }, () => {
      look[hidesFloor ? 'lowWall' : 'wall'](kit, wall, site);
      if (lift) kit.group({ at: [lift[0] + LIFT_REACH, 0, 0] }, () => liftDoors(kit));
    });
  }
  return kit;
}

function buildFurniture(look: RoomLook, site: Site): SceneryKit {
  const kit = new SceneryKit();
  for (const [symbol, furniture] of Object.entries({ ...USUAL_FURNITURE, ...look.furniture })) {
    for (const piece of piecesOf(site, symbol, furniture.largest)) {
      const [x, z, width, depth] = piece.area;
      kit.group({ at: [x + width / 2, 0, z + depth / 2] }, () => furniture.build(kit, piece, site));
    }
  }
  look.dress?.(kit, site);
  return kit;
}

function paintMoonlight(painter: Painter, { size }: Site, moonlight: string): void {
  painter.isolated((context) => {
    context.globalCompositeOperation = 'multiply';
    painter.rect(moonlight, [0, 0, ...size]);
  });
}
