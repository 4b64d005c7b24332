import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, PI, range, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { framedPicture } from '../../pictures.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import type { Site, Wall } from '../decor.ts';
import { notice } from '../fittings.ts';
import { symbolAt } from '../outline.ts';
import { wallsOf } from '../room.ts';
import { COLOURS } from './colours.ts';
import { bookcase, cobweb } from './props.ts';
import { words } from './words.ts';

export const WINDOW = { width: 0.76, sill: 0.85, top: 1.95 } as const;
const THICKNESS = 0.26;
const DADO = 0.7;
/** What stands too tall to hang anything behind. */
const TALL = '12459PC';

type Fitting = 'shelves' | 'window' | 'notice';
const ROUND: readonly [Fitting, ...Fitting[]] = ['window', 'notice'];

const PORTRAIT: Picture = (painter, height) => {
  painter.rect(COLOURS.leather, [0, 0, 100, height]);
  painter.rect(COLOURS.darkWalnut, [22, 56, 56, 30], 14);
  painter.dot(COLOURS.bone, 50, 32, 23);
  painter.rect(COLOURS.bone, [38, 44, 24, 19], 5);
  for (const side of SIDES) painter.dot(PALETTE.ink, 50 + side * 10, 34, 6.5);
  painter.line(PALETTE.ink, 2, 'M45 54v7M50 54v7M55 54v7');
  painter.rect(COLOURS.card, [0, 76, 100, height]);
  painter.text(COLOURS.oxblood, words.employee, 50, 89, 19, 92);
  painter.text(PALETTE.ink, words.ofTheCentury, 50, 106, 15, 92);
};

const NOTICES: readonly [Picture, ...Picture[]] = [
  notice(COLOURS.oxblood, [words.hush, 36, PALETTE.paper]),
  PORTRAIT,
  notice(COLOURS.card, [words.paperless, 22, COLOURS.leather], [words.since, 20, PALETTE.ink]),
  notice(COLOURS.card, [words.noNapping, 22, COLOURS.oxblood], [words.unpaid, 17, PALETTE.ink]),
];

interface Bay {
  readonly wall: Wall;
  /** Its middle, along the wall and on the floor. */
  readonly along: number;
  readonly x: number;
  readonly z: number;
  readonly fitting: Fitting;
  /** Counts the bays of its kind in the room. */
  readonly index: number;
}

/** Each tile of wall has one fitting. They take turns round the whole room, so that no joke is told twice running. */
export function baysIn(site: Site): Bay[] {
  const counts = { shelves: 0, window: 0, notice: 0 };
  let turn = 0;
  return wallsOf(site)
    .filter(({ hidesFloor }) => !hidesFloor)
    .flatMap((wall) =>
      range(wall.length).flatMap((tile) => {
        const along = tile + 0.5;
        if (wall.lift && along + 0.5 > wall.lift[0] && along - 0.5 < wall.lift[1]) return [];
        const [x, z] = wall.side === 'back' ? [wall.x + along, wall.z] : [wall.x, wall.z - along];
        const isCovered = TALL.includes(symbolAt(site.plan, Math.floor(x), Math.floor(z)));
        const wanted = isCovered ? 'shelves' : cycle(ROUND, turn++);
        const fitting = wanted === 'notice' && counts.notice === NOTICES.length ? 'shelves' : wanted;
        return [{ wall, along, x, z, fitting, index: counts[fitting]++ }];
      }),
    );
}

export function wall(kit: SceneryKit, { length, side, x, z }: Wall, site: Site): void {
  kit.footprint([length, 0.5], 1, { at: [length / 2, 0, 0] });
  kit.box([length, WALL_HEIGHT, THICKNESS], COLOURS.wall, {
    at: [length / 2, 0, -THICKNESS / 2],
    bevel: 0,
    even: true,
  });
  for (const stripe of range(length * 3))
    kit.panel([0.14, WALL_HEIGHT], COLOURS.stripe, { at: [(stripe + 0.5) / 3, WALL_HEIGHT / 2, 0.004], even: true });
  panelling(kit, length, DADO);
  const overhang = (side === 'left' ? THICKNESS : -THICKNESS) / 2;
  kit.box([length + 0.38, 0.14, 0.44], COLOURS.walnut, { at: [length / 2 + overhang, WALL_HEIGHT, -0.1], bevel: 0.05 });
  kit.group({ at: [0.02, WALL_HEIGHT, 0.15] }, () => cobweb(kit, 0.75));

  for (const { wall: its, along, fitting, index } of baysIn(site)) {
    if (its.side !== side || its.x !== x || its.z !== z) continue;
    kit.group({ at: [along, 0, 0] }, () => {
      if (fitting === 'window') archedWindow(kit, site);
      if (fitting === 'notice') hang(kit, cycle(NOTICES, index));
      if (fitting === 'shelves') kit.group({ at: [0, DADO, 0] }, () => bookcase(kit, 1, 3, 0.14, index));
    });
  }
}

export function lowWall(kit: SceneryKit, { length }: Wall): void {
  kit.box([length, 0.3, THICKNESS], COLOURS.walnut, { at: [length / 2, 0, -THICKNESS / 2], bevel: 0, even: true });
  kit.box([length, 0.08, 0.38], COLOURS.oak, { at: [length / 2, 0.3, -THICKNESS / 2] });
}

function panelling(kit: SceneryKit, length: number, height: number): void {
  kit.box([length, height, 0.05], COLOURS.walnut, { at: [length / 2, 0, 0.025], bevel: 0 });
  kit.box([length, 0.07, 0.11], COLOURS.oak, { at: [length / 2, height - 0.03, 0.04], bevel: 0, even: true });
  for (const panel of range(length * 2))
    kit.panel([0.36, height - 0.3], COLOURS.oak, { at: [panel / 2 + 0.25, height / 2, 0.053] });
}

function hang(kit: SceneryKit, picture: Picture): void {
  framedPicture(kit, picture === PORTRAIT ? [0.84, 1] : [0.98, 0.66], picture, [0, 1.4], COLOURS.brass);
}

function archedWindow(kit: SceneryKit, { isNight }: Site): void {
  const { width, sill, top } = WINDOW;
  const spring = top - width / 2;
  const arch = (grow: number, colour: string, z: number, glow: boolean): void =>
    kit.group({ glow, even: true }, () => {
      kit.panel([width + 2 * grow, spring - sill], colour, { at: [0, (spring + sill) / 2, z] });
      kit.disc(width / 2 + grow, colour, { at: [0, spring, z], arc: PI });
    });
  arch(0.06, COLOURS.walnut, 0.01, false);
  arch(0, isNight ? '#7f8fe0' : '#fff4c4', 0.015, true);
  kit.panel([0.045, top - sill], COLOURS.walnut, { at: [0, (top + sill) / 2, 0.02] });
  for (const y of [spring, (spring + sill) / 2]) kit.panel([width, 0.045], COLOURS.walnut, { at: [0, y, 0.02] });
  kit.box([width + 0.18, 0.07, 0.16], COLOURS.oak, { at: [0, sill - 0.06, 0.05], bevel: 0 });
}
