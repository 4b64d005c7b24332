// Blush walls with a scalloped dado, arched windows, bunting, and a gallery of the Studio's own work.
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import { cycle, PI, range, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { framedPicture } from '../../pictures.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import { CITY_BY_DAY } from '../daytime.ts';
import type { Site, Wall } from '../decor.ts';
import { baysOf } from '../fittings.ts';
import { CITY_BY_NIGHT } from '../night.ts';
import { wallsOf } from '../room.ts';
import { BLUSH, CORAL, PAINTS, SUN } from './colours.ts';
import { archedWindow, BANANA, LOGOS, MOTTO, POSTER } from './pictures.ts';

const THICKNESS = 0.26;
const DADO = 0.42;
const BAY = 1.3;
const WINDOWS = { day: archedWindow(CITY_BY_DAY), night: archedWindow(CITY_BY_NIGHT) };

const FRAMED = { logo: LOGOS[0], bigger: LOGOS[1], biggest: LOGOS[2], motto: MOTTO, banana: BANANA, poster: POSTER };
type Fitting = keyof typeof FRAMED | 'window';
type Hang = readonly [Fitting, ...Fitting[]];

/** The three logos are one joke, so they hang once, on the first left wall where all of them fit. */
function hangFor(wall: Wall, site: Site): Hang {
  if (wall.side === 'back')
    return ['window', 'window', 'motto', 'window', 'window', 'banana', 'window', 'window', 'poster', 'window'];
  const gallery = wallsOf(site).find(
    (each) => each.side === 'left' && !each.hidesFloor && baysOf(each, BAY).length >= 3,
  );
  if (gallery?.x !== wall.x || gallery.z !== wall.z) return ['window', 'window', 'poster'];
  const logos = ['logo', 'bigger', 'biggest'] as const;
  return baysOf(wall, BAY).length === logos.length
    ? logos
    : ['window', ...logos, 'window', 'window', 'poster', 'window', 'window', 'banana'];
}

/** Each with its place along the wall. */
export function fittingsOf(wall: Wall, site: Site): (readonly [Fitting, number])[] {
  const hang = hangFor(wall, site);
  return baysOf(wall, BAY).map((middle, bay) => [cycle(hang, bay), middle]);
}

export function studioWall(kit: SceneryKit, wall: Wall, site: Site): void {
  const { isNight } = site;
  const { length, side } = wall;
  kit.footprint([length, 0.5], 1, { at: [length / 2, 0, 0] });
  masonry(kit, length, WALL_HEIGHT, BLUSH);
  kit.panel([length, DADO], CORAL, { at: [length / 2, DADO / 2, 0.01], even: true });
  for (const scallop of range(length * 2))
    kit.disc(0.25, CORAL, { at: [scallop / 2 + 0.25, DADO, 0.01], arc: PI, even: true });
  kit.box([length + 0.38, 0.12, 0.38], PALETTE.white, {
    at: [length / 2 + (side === 'left' ? THICKNESS : -THICKNESS) / 2, WALL_HEIGHT, -THICKNESS / 2],
    bevel: 0.05,
    even: true,
  });

  for (const [fitting, x] of fittingsOf(wall, site)) {
    if (fitting === 'window') {
      kit.sign([1.12, 1.3], isNight ? WINDOWS.night : WINDOWS.day, { at: [x, 1.36, 0.02] });
      kit.box([1.26, 0.08, 0.2], PALETTE.white, { at: [x, 0.68, 0.08], even: true });
    } else {
      framedPicture(kit, [0.86, 1.04], FRAMED[fitting], [x, 1.32], fitting === 'motto' ? PALETTE.white : PALETTE.wood);
    }
  }
  if (side === 'back') bunting(kit, length, isNight);
}

export function lowStudioWall(kit: SceneryKit, { length }: Wall): void {
  masonry(kit, length, 0.26, CORAL);
  kit.box([length, 0.1, 0.38], PALETTE.white, { at: [length / 2, 0.26, -THICKNESS / 2], even: true });
}

function masonry(kit: SceneryKit, length: number, height: number, paint: string): void {
  kit.box([length, height, THICKNESS], paint, { at: [length / 2, 0, -THICKNESS / 2], bevel: 0, even: true });
  kit.box([length, 0.13, 0.09], PALETTE.white, { at: [length / 2, 0, 0.04] });
}

/** By night it is a string of lights. */
function bunting(kit: SceneryKit, length: number, isNight: boolean): void {
  const swags = Math.max(1, Math.round(length / (2 * BAY)));
  const flags = Math.round(length / swags / 0.38) * swags;
  const along = (flag: number): Vec3 => [
    (flag * length) / flags,
    WALL_HEIGHT - 0.02 - Math.abs(sin((flag * swags * PI) / flags)) * 0.12,
    0.13,
  ];
  for (const flag of range(flags)) {
    const at = along(flag + 0.5);
    kit.limb(along(flag), along(flag + 1), 0.012, PALETTE.white, { even: true });
    if (isNight) kit.ball(0.065, flag % 2 ? SUN : cycle(PAINTS, flag), { at, glow: true });
    // biome-ignore format: a pennant
    else kit.polygon([[-0.12, 0], [0, -0.22], [0.12, 0]], cycle(PAINTS, flag), { at, glow: true });
  }
}
