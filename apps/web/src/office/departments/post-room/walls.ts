import type { Kit } from '../../../stage/kit/kit.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, range, SIDES, scatter } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { framedPicture, wallClock } from '../../pictures.ts';
import type { TowerFace } from '../../tower.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import { CITY_BY_DAY } from '../daytime.ts';
import type { Site, Wall } from '../decor.ts';
import { notice } from '../fittings.ts';
import { CITY_BY_NIGHT } from '../night.ts';
import { symbolAt } from '../outline.ts';
import { BRICK, COPING, DARK_BRICK, MORTAR, NAVY, POST } from './colours.ts';
import { words } from './words.ts';

/** How far the street is below the floor. */
export const STREET = -0.6;
const THICKNESS = 0.26;
const COURSE = 0.21;
const RED_COURSES = 4;

const NO_PIGEONS = notice(PALETTE.paper, [words.noPigeons[0], 24, POST], [words.noPigeons[1], 22, NAVY]);
const NEXT_DAY = notice(
  PALETTE.paper,
  [words.nextDay[0], 18, POST],
  [words.nextDay[1], 14, NAVY],
  [words.nextDay[2], 14, NAVY],
);
const STAR_EMPLOYEE: Picture = (painter, height) => {
  painter.rect('#bfe0f5', [0, 0, 100, height]);
  painter.rect('#8f9bbf', [26, 52, 48, 40], 18);
  painter.rect('#5fae9f', [33, 46, 34, 16], 7);
  painter.dot('#8f9bbf', 50, 32, 21);
  for (const x of [41, 59]) {
    painter.dot(PALETTE.white, x, 28, 7);
    painter.dot(PALETTE.ink, x + (x - 50) / 5, 28, 3.4);
  }
  painter.shape(PALETTE.amber, 'M44 37h12l-6 11z');
  painter.rect(PALETTE.paper, [0, height - 22, 100, 22]);
  painter.text(NAVY, words.employee, 50, height - 10, 14, 94);
};

/** Courses of bricks in the plane z = 0, from the origin along +x and up. */
export function layBricks(kit: Kit, length: number, courses: number, height = COURSE, colour = BRICK): void {
  for (const course of range(courses)) {
    for (const brick of range(Math.ceil(length * 2) + 1)) {
      const start = brick / 2 - (course % 2) / 4;
      const [from, to] = [Math.max(0, start + 0.012), Math.min(length, start + 0.488)];
      if (to <= from) continue;
      kit.panel([to - from, height - 0.025], mix(colour, '#fff3d6', scatter(brick * 13 + course, 0, 0.22)), {
        at: [(from + to) / 2, (course + 0.5) * height, 0],
        even: true,
      });
    }
  }
}

/** The middles of the places on a wall where nothing tall stands in front, each two tiles wide. */
export function bareSpotsOf({ side, x, z, length, lift }: Wall, { plan }: Site): number[] {
  const isBare = (tile: number): boolean =>
    tile < length &&
    !'147PC'.includes(side === 'back' ? symbolAt(plan, x + tile, z) : symbolAt(plan, x, z - 1 - tile)) &&
    !(lift && tile + 1 > lift[0] && tile < lift[1]);
  const spots: number[] = [];
  for (let tile = 0; tile < length; tile++) if (isBare(tile) && isBare(tile + 1)) spots.push(++tile);
  return spots;
}

function skylight(kit: SceneryKit, { isNight }: Site): void {
  kit.box([1.66, 0.8, 0.08], PALETTE.paper, { at: [0, 1.12, 0.02], even: true });
  kit.sign([1.5, 0.64], isNight ? CITY_BY_NIGHT : CITY_BY_DAY, { at: [0, 1.52, 0.065] });
  for (const side of SIDES) kit.box([0.05, 0.66, 0.03], PALETTE.paper, { at: [side * 0.25, 1.19, 0.08], even: true });
}

type Fitting = (kit: SceneryKit, site: Site) => void;

const FITTINGS: Readonly<Record<Wall['side'], readonly Fitting[]>> = {
  back: [
    (kit) => framedPicture(kit, [1.6, 0.85], NEXT_DAY, [0, 1.5], NAVY),
    skylight,
    (kit) => {
      framedPicture(kit, [0.85, 0.95], STAR_EMPLOYEE, [0.42, 1.46]);
      wallClock(kit, [-0.5, 1.6]);
    },
    skylight,
  ],
  left: [(kit) => framedPicture(kit, [1.3, 0.8], NO_PIGEONS, [0, 1.52], NAVY), skylight, skylight],
};

export function brickWall(kit: SceneryKit, wall: Wall, site: Site): void {
  const { length, side } = wall;
  masonry(kit, wall, WALL_HEIGHT);
  kit.footprint([length, 0.5], 1, { at: [length / 2, 0, 0] });
  kit.group({ at: [0, 0, 0.005] }, () => layBricks(kit, length, RED_COURSES));
  kit.group({ at: [0, RED_COURSES * COURSE, 0.005] }, () => layBricks(kit, length, 6, COURSE, '#ffdfa8'));
  kit.box([length, 0.12, 0.06], COPING, { at: [length / 2, 0, 0.03], bevel: 0 });
  bareSpotsOf(wall, site).forEach((middle, spot) => {
    kit.group({ at: [middle, 0, 0] }, () => FITTINGS[side][spot % FITTINGS[side].length]?.(kit, site));
  });
}

export function lowBrickWall(kit: SceneryKit, wall: Wall): void {
  masonry(kit, wall, COURSE);
  kit.group({ at: [0, 0, 0.005] }, () => layBricks(kit, wall.length, 1));
}

function masonry(kit: Kit, { length, side }: Wall, height: number): void {
  const at = (y: number): [number, number, number] => [
    (length + (side === 'left' ? THICKNESS : -THICKNESS)) / 2,
    y,
    -THICKNESS / 2,
  ];
  kit.box([length + THICKNESS, height - STREET, THICKNESS], BRICK, { at: at(STREET), bevel: 0, even: true });
  kit.panel([length, height], MORTAR, { at: [length / 2, height / 2, 0.002], even: true });
  kit.box([length + THICKNESS + 0.12, 0.12, 0.38], COPING, { at: at(height), bevel: 0.05 });
}

/** A brick plinth, edged like an airmail envelope. */
export function plinth(kit: SceneryKit, { side, x, z, length }: TowerFace): void {
  kit.group({ at: [x, 0, z], yaw: side === 'front' ? 0 : PI / 2 }, () => {
    kit.box([length, -STREET - 0.02, 0.2], MORTAR, { at: [length / 2, STREET, -0.04], bevel: 0, even: true });
    kit.group({ at: [0, STREET, 0.065] }, () => layBricks(kit, length, 3, 0.17, DARK_BRICK));
    kit.box([length + 0.2, 0.16, 0.22], PALETTE.paper, { at: [length / 2, -0.1, 0.1], even: true });
    for (const stripe of range(length * 2)) {
      kit.polygon(
        [
          [-0.17, -0.08],
          [0.07, -0.08],
          [0.17, 0.08],
          [-0.07, 0.08],
        ],
        stripe % 2 ? POST : NAVY,
        { at: [stripe / 2 + 0.25, 0.064, 0.1], pitch: -PI / 2, even: true },
      );
    }
  });
}
