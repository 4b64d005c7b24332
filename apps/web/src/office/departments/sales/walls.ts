import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, range, SIDES, scatter, type Vec2 } from '../../../stage/maths.ts';
import { mix, PALETTE, SKIN } from '../../../stage/palette.ts';
import { framedPicture, wallClock } from '../../pictures.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import { CITY_BY_DAY } from '../daytime.ts';
import type { Site, Wall } from '../decor.ts';
import { baysOf, hangInBays, notice } from '../fittings.ts';
import { CITY_BY_NIGHT } from '../night.ts';
import { has } from '../outline.ts';
import { SUIT } from './colours.ts';
import { words } from './words.ts';

const THICKNESS = 0.26;
const DADO = 0.62;
const BAY = 2.4;
const EYE_LEVEL = 1.42;

const CLOSING = notice(
  SUIT.midnight,
  [words.closing[0], 14, PALETTE.paper],
  [words.closing[1], 23, SUIT.brass],
  [words.closing[2], 12, SUIT.shirt],
);
const TONER = notice(
  PALETTE.paper,
  [words.coffee[0], 22, '#e0604c'],
  [words.coffee[1], 14, SUIT.midnight],
  [words.coffee[2], 18, SUIT.midnight],
);
const SELLER = notice(SUIT.midnight, [words.sellerOfTheMonth, 9, SUIT.brass]);
const CLOCK_NAMES = words.clocks.map((name) => notice(PALETTE.paper, [name, 30, SUIT.midnight]));

/** The same man has won every month. */
const winner: Picture = (painter, height) => {
  painter.rect(SUIT.coral, [0, 0, 100, height]);
  painter.rect(SUIT.midnight, [12, 90, 76, 60], 26);
  painter.shape(PALETTE.white, 'M38 90h24L50 122z');
  painter.dot(SKIN.tan, 50, 58, 33);
  painter.shape(PALETTE.coffee, 'M15 54Q10 14 52 14q30-12 34 12 4 14-2 26-12-20-34-16-24 0-35 18z');
  for (const x of [24, 53]) painter.rect(PALETTE.ink, [x, 48, 23, 14], 5);
  painter.shape(PALETTE.white, 'M31 69h38a19 15 0 0 1-38 0z');
};

const graphPaper: Picture = (painter, height) => {
  painter.rect(PALETTE.white, [0, 0, 100, height]);
  for (const line of range(5)) painter.rect(SUIT.shirt, [4, 14 + line * 9, 92, 0.8]);
  for (const bar of range(5))
    painter.rect(SUIT.stripe, [10 + bar * 17, height - 8 - bar * bar * 1.8, 11, 5 + bar * bar * 1.8], 1);
  painter.text(SUIT.midnight, words.forecast, 32, 8, 11, 56);
};

const FORECAST: readonly Vec2[] = [
  [-0.85, 1.02],
  [-0.45, 1.3],
  [-0.15, 1.1],
  [0.3, 1.6],
  [0.5, 1.48],
  [0.98, 2.62],
];

/** The line leaves its paper, and then the room. */
function forecast(kit: SceneryKit): void {
  framedPicture(kit, [2, 1.1], graphPaper, [0, EYE_LEVEL - 0.04], SUIT.chrome);
  FORECAST.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = FORECAST[index] as Vec2;
    kit.limb([fromX, fromY, 0.14], [x, y, 0.14], 0.055 + index * 0.008, SUIT.money, { even: true });
  });
  kit.slab(
    [
      [-0.24, 0],
      [0.24, 0],
      [0, 0.44],
    ],
    0.12,
    SUIT.money,
    { at: [0.97, 2.6, 0.14], roll: -0.4, even: true },
  );
  for (const chip of range(6)) {
    const side = chip % 2 ? 1 : -1;
    kit.box([0.2 - chip * 0.02, 0.09, 0.2], chip < 2 ? SUIT.chrome : SUIT.navy, {
      at: [0.8 + side * (0.22 + chip * 0.05), WALL_HEIGHT + 0.1 + chip * 0.06, 0.05],
      roll: -side * scatter(chip, 0.4, 1),
      even: true,
    });
  }
}

function hallOfFame(kit: SceneryKit): void {
  kit.sign([2, 0.26], SELLER, { at: [0, 1.86, 0.03] });
  for (const x of [-0.68, 0, 0.68]) framedPicture(kit, [0.46, 0.58], winner, [x, 1.3], SUIT.gold);
}

function worldClocks(kit: SceneryKit): void {
  CLOCK_NAMES.forEach((name, index) => {
    const x = (index - 1) * 0.68;
    wallClock(kit, [x, 1.6]);
    kit.sign([0.58, 0.24], name, { at: [x, 1.12, 0.03] });
  });
}

function poster(picture: Picture): (kit: SceneryKit) => void {
  return (kit) => framedPicture(kit, [1.5, 0.95], picture, [0, EYE_LEVEL], SUIT.gold);
}

/** With vertical blinds, drawn to each side. */
function glazing(view: Picture): (kit: SceneryKit) => void {
  return (kit) => {
    framedPicture(kit, [1.9, 1.02], view, [0, EYE_LEVEL - 0.04], PALETTE.white);
    kit.box([2.14, 0.07, 0.2], PALETTE.white, { at: [0, 0.76, 0.08] });
    kit.box([2.1, 0.08, 0.16], SUIT.chrome, { at: [0, 1.9, 0.1] });
    kit.box([0.05, 1.02, 0.04], PALETTE.white, { at: [0, 0.87, 0.09] });
    for (const side of SIDES) {
      for (const slat of range(3))
        kit.box([0.1, 1, 0.02], PALETTE.paper, { at: [side * (0.92 - slat * 0.12), 0.9, 0.13], yaw: 0.5, even: true });
    }
  };
}

export function salesWall(kit: SceneryKit, wall: Wall, { isNight, plan }: Site): void {
  const { length, side, x, z } = wall;
  // A light well is railed off on every side.
  if (side === 'back' && range(z).some((row) => has(plan, x, row))) {
    salesLowWall(kit, wall);
    return;
  }
  const middle = length / 2;
  kit.footprint([length, 0.5], 1, { at: [middle, 0, 0] });
  kit.box([length, WALL_HEIGHT, THICKNESS], SUIT.shirt, { at: [middle, 0, -THICKNESS / 2], bevel: 0, even: true });
  for (const stripe of range(length * 4))
    kit.panel([0.05, WALL_HEIGHT], SUIT.stripe, { at: [(stripe + 0.5) / 4, WALL_HEIGHT / 2, 0.004], even: true });
  kit.box([length, DADO, 0.04], SUIT.navy, { at: [middle, 0, 0.02] });
  kit.box([length, 0.06, 0.08], SUIT.gold, { at: [middle, DADO, 0.03], even: true });
  kit.box([length, 0.12, 0.09], PALETTE.white, { at: [middle, 0, 0.04] });
  kit.box([length + 0.3, 0.12, 0.38], SUIT.navy, {
    at: [middle + (side === 'left' ? 0.13 : -0.13), WALL_HEIGHT, -THICKNESS / 2],
    bevel: 0.05,
  });

  const window = glazing(isNight ? CITY_BY_NIGHT : CITY_BY_DAY);
  if (side === 'back') {
    // A wall that starts further along takes up the row where it would have got to.
    const row = [window, hallOfFame, poster(CLOSING), window, forecast, window, worldClocks];
    hangInBays(kit, wall, BAY, row, Math.round(x / BAY));
  } else {
    // These are counted from the corner, where the wall ends.
    const row = baysOf(wall, BAY).map((_, bay) => (bay === 1 ? poster(TONER) : window));
    hangInBays(kit, wall, BAY, row.reverse());
  }
}

/** A glass balustrade's kerb and rail. */
export function salesLowWall(kit: SceneryKit, { length }: Wall): void {
  kit.box([length, 0.16, THICKNESS], PALETTE.white, { at: [length / 2, 0, -THICKNESS / 2] });
  kit.cylinder(0.04, length, SUIT.gold, { at: [0, 0.45, -THICKNESS / 2], roll: -PI / 2, even: true });
  for (const post of range(length + 1))
    kit.cylinder(0.03, 0.32, mix(SUIT.gold, SUIT.navy, 0.2), { at: [post, 0.14, -THICKNESS / 2] });
}
