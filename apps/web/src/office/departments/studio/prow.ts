// A floor whose front corner is cut away in steps gets a round prow, with a flower bed between the steps and the curve.
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import { cos, cycle, PI, range, scatter, sin, type Vec2 } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { type TowerColours, type TowerFace, towerFace, UNDER_WALL } from '../../tower.ts';
import type { Site } from '../decor.ts';
import { has } from '../outline.ts';
import { PAINTS } from './colours.ts';

interface Prow {
  /** The middle of its circle. */
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

const LAWN = '#8cc98a';
/** Each facet of the curve has one window to a storey. */
const FACET = 1.55;
const SHRUBS_A_TILE = 6;

function prowOf({ plan, size: [width, depth] }: Site): Prow | undefined {
  const across = range(width).findIndex((back) => has(plan, width - 1 - back, depth - 1));
  const deep = range(depth).findIndex((back) => has(plan, width - 1, depth - 1 - back));
  return across > 0 && across === deep ? { x: width - across, z: depth - deep, radius: across } : undefined;
}

/** An edge that the prow takes in is only the kerb of its flower bed. */
export function studioFace(kit: SceneryKit, face: TowerFace, site: Site, colours: TowerColours): void {
  const prow = prowOf(site);
  const { x, z, side, length } = face;
  if (!prow || x < prow.x || z <= prow.z) {
    towerFace(kit, face, colours);
    return;
  }
  kit.group({ at: [x, 0, z], yaw: side === 'front' ? 0 : PI / 2 }, () =>
    kit.box([length + 0.14, 0.2, 0.14], PALETTE.white, { at: [length / 2, 0, 0.07], even: true }),
  );
}

export function buildProw(kit: SceneryKit, site: Site, colours: TowerColours): void {
  const prow = prowOf(site);
  if (!prow) return;
  const { x, z, radius } = prow;
  const facets = Math.round((radius * PI) / 2 / FACET);
  const turn = PI / 2 / facets;
  const length = 2 * radius * sin(turn / 2);
  const corners = range(facets + 1).map((corner): Vec2 => [sin(corner * turn) * radius, cos(corner * turn) * radius]);
  kit.group({ at: [x, 0, z] }, () => {
    kit.polygon([[0, 0], ...corners.map(([across, deep]): Vec2 => [across, -deep])], LAWN, {
      at: [0, -0.02, 0],
      pitch: -PI / 2,
      even: true,
    });
    corners.slice(0, -1).forEach(([across, deep], facet) => {
      const front = mix(colours.front, colours.side, (facet + 0.5) / facets);
      kit.group({ at: [across, 0, deep], yaw: (facet + 0.5) * turn }, () =>
        towerFace(kit, { side: 'front', x: UNDER_WALL, z: 0, length: length - UNDER_WALL }, { ...colours, front }),
      );
    });
  });
  plantFlowers(kit, site, prow);
}

function plantFlowers(kit: SceneryKit, { plan }: Site, prow: Prow): void {
  const side = Math.round(prow.radius * Math.sqrt(SHRUBS_A_TILE));
  for (const shrub of range(side * side)) {
    const across = (((shrub % side) + scatter(shrub, 0.5, 0.9)) * prow.radius) / side;
    const deep = ((Math.floor(shrub / side) + scatter(shrub + 0.5, 0.5, 0.9)) * prow.radius) / side;
    const [x, z] = [prow.x + across, prow.z + deep];
    if (Math.hypot(across, deep) > prow.radius - 0.2 || has(plan, Math.floor(x - 0.2), Math.floor(z - 0.2))) continue;
    kit.ball(0.24, mix(PALETTE.leaf, LAWN, scatter(shrub + 0.25)), { at: [x, 0.12, z], sides: 7 });
    kit.ball(0.085, cycle(PAINTS, shrub), { at: [x + 0.06, 0.36, z + 0.06], even: true });
  }
}
