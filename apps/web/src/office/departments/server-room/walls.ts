import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, PI, range, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import type { Site, Wall } from '../decor.ts';
import { type NoticeLine, notice } from '../fittings.ts';
import { symbolAt } from '../outline.ts';
import { wallsOf } from '../room.ts';
import { COLOURS } from './colours.ts';
import { isPit } from './pit.ts';
import { words } from './words.ts';

const THICKNESS = 0.26;
/** How many tiles of bare wall a fitting takes. */
const FITTING_WIDTH = 2;
/** What stands tall enough to hide a fitting, or has a warning hung over it. */
const IN_THE_WAY = '1LPCK';

const lines = (texts: readonly string[], size: number, colour: string): NoticeLine[] =>
  texts.map((text) => [text, size, colour]);

const poster =
  (picture: Picture, roll = 0) =>
  (kit: SceneryKit): void =>
    kit.sign([1.6, 0.8], picture, { at: [0, 1.5, 0.07], roll });

const FITTINGS: readonly [(kit: SceneryKit) => void, ...((kit: SceneryKit) => void)[]] = [
  poster(notice('#f0e6c8', ...lines(words.doNotUnplug, 20, '#b8383a')), -0.06),
  poster(notice(COLOURS.bay, [words.uptime[0], 15, '#9fc2f5'], [words.uptime[1], 26, COLOURS.ice])),
  poster(notice(COLOURS.card, [words.password[0], 15, PALETTE.ink], [words.password[1], 18, '#2450a8']), 0.04),
  patchPanel,
  poster(notice('#1c6f86', ...lines(words.advice, 15, PALETTE.paper))),
  poster(trafficGraph),
];

export function wall(kit: SceneryKit, each: Wall, site: Site): void {
  if (overlooksPit(each, site)) {
    kerb(kit, each);
    return;
  }
  const { length, side } = each;
  const middle = length / 2;
  const overhang = (side === 'left' ? THICKNESS : -THICKNESS) / 2;
  kit.footprint([length, 0.5], 1, { at: [middle, 0, 0] });
  kit.box([length, WALL_HEIGHT, THICKNESS], COLOURS.wall, { at: [middle, 0, -THICKNESS / 2], bevel: 0, even: true });
  kit.box([length + THICKNESS, 0.12, 0.34], COLOURS.trim, { at: [middle + overhang, WALL_HEIGHT, -THICKNESS / 2] });
  kit.box([length, 0.12, 0.08], COLOURS.skirting, { at: [middle, 0, 0.04] });
  kit.panel([length, 0.045], COLOURS.neon, { at: [middle, WALL_HEIGHT - 0.08, 0.03], glow: true });
  for (const tile of range(length)) {
    kit.panel([0.92, 1.2], COLOURS.panel, { at: [tile + 0.5, 1.33, 0.01], foot: COLOURS.wall });
    for (const slat of range(4))
      kit.panel([0.66, 0.04], COLOURS.skirting, { at: [tile + 0.5, 0.26 + slat * 0.1, 0.01] });
  }
  const first = fittingsBefore(each, site);
  bareSpots(each, site).forEach((spot, index) => {
    kit.group({ at: [spot, 0, 0] }, () => cycle(FITTINGS, first + index)(kit));
  });
}

export function kerb(kit: SceneryKit, { length }: Wall): void {
  kit.box([length + 0.12, 0.3, 0.14], COLOURS.trim, { at: [length / 2, -0.2, -0.05], even: true });
  kit.panel([length, 0.045], COLOURS.neon, { at: [length / 2, 0.105, -0.05], pitch: -PI / 2, glow: true });
}

/** The tile that is `along` a wall, on its inside or, at -1, just beyond it. */
function tileBy({ side, x, z }: Wall, along: number, inwards = 0): [column: number, row: number] {
  return side === 'back' ? [x + along, z + inwards] : [x + inwards, z - 1 - along];
}

function overlooksPit(each: Wall, { plan }: Site): boolean {
  return range(each.length).some((along) => isPit(plan, ...tileBy(each, along, -1)));
}

/** The middles of the stretches where a fitting would be seen. */
function bareSpots(each: Wall, site: Site): number[] {
  const { length, lift, hidesFloor } = each;
  if (hidesFloor || overlooksPit(each, site)) return [];
  const isBare = (along: number): boolean =>
    !IN_THE_WAY.includes(symbolAt(site.plan, ...tileBy(each, along))) &&
    (!lift || along + 1 <= lift[0] || along >= lift[1]);
  const spots: number[] = [];
  for (let along = 0; along + FITTING_WIDTH <= length; along++) {
    if (!range(FITTING_WIDTH).every((tile) => isBare(along + tile))) continue;
    spots.push(along + FITTING_WIDTH / 2);
    along += FITTING_WIDTH - 1;
  }
  return spots;
}

/** The fittings go round the whole room in turn, so that none comes twice before each has come once. */
function fittingsBefore({ side, x, z }: Wall, site: Site): number {
  const walls = wallsOf(site);
  const place = walls.findIndex((other) => other.side === side && other.x === x && other.z === z);
  return walls.slice(0, place).flatMap((other) => bareSpots(other, site)).length;
}

function patchPanel(kit: SceneryKit): void {
  kit.box([1.5, 0.5, 0.08], COLOURS.bay, { at: [0, 1.35, 0.04], even: true });
  for (const lead of range(7)) {
    const radius = scatter(lead, 0.12, 0.3);
    kit.hoop(radius, 0.022, cycle(['#5fc8f0', '#e88ac0', '#6fd8b0', '#f0cc70'], lead), {
      at: [scatter(lead + 9, -0.42, 0.42), 1.5 + (lead % 2) * 0.2, 0.1 + lead * 0.004],
      scale: [1, scatter(lead + 4, 1.6, 2.8), 1],
      roll: PI,
      arc: PI,
      even: true,
    });
  }
}

function trafficGraph(...[painter, height]: Parameters<Picture>): void {
  painter.rect(COLOURS.bay, [0, 0, 100, height], 3);
  for (const line of range(4)) painter.rect('#24346e', [6, 9 + line * 11, 88, 0.8]);
  painter.line('#5dffb0', 2.5, 'M8 24l9-6 8 5 10-11 9 6 10-9 8 3 5 31h25');
}
