import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, range, SIDES, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { mug } from '../../cups.ts';
import type { Decor, Furniture } from '../decor.ts';
import { notice } from '../fittings.ts';
import { oneTile } from '../room.ts';
import { SUIT } from './colours.ts';
import { GLASS_PARTITION } from './partitions.ts';
import {
  blower,
  brochures,
  convertible,
  golfBag,
  gong,
  prizeWheel,
  risingBars,
  sideboard,
  telephone,
  trophy,
  waterCooler,
} from './props.ts';
import { words } from './words.ts';

const FIRST_PRIZE = notice(PALETTE.paper, [words.firstPrize, 20, SUIT.midnight]);
const DESK_TOP = 0.52;

function standing(model: (kit: Kit) => void, yaw = 0): Furniture {
  return oneTile((kit) => {
    kit.footprint([0.85, 0.85], 0.7);
    kit.group({ yaw }, () => model(kit));
  });
}

/** A desk at the front, and behind it, if the piece is two deep, a booth for each caller. */
export const CALL_DESKS: Furniture = {
  largest: [Infinity, 2],
  build(kit, { width, depth, index }) {
    const front = (depth - 1) / 2;
    kit.footprint([width, depth], 0.7);
    kit.box([width - 0.1, DESK_TOP - 0.08, 0.8], SUIT.navy, { at: [0, 0, front] });
    kit.box([width - 0.02, 0.08, 0.92], PALETTE.paper, { at: [0, DESK_TOP - 0.08, front], corner: 0.1 });
    for (const seat of range(width)) {
      kit.group({ at: [seat - (width - 1) / 2, DESK_TOP, front] }, () => {
        for (const side of SIDES) {
          const colour = cycle([SUIT.coral, SUIT.money, SUIT.gold], index + 2 * seat + side + 1);
          kit.group({ at: [side * 0.22, 0, side * 0.14], yaw: scatter(seat + side, -0.5, 0.5), scale: 1.25 }, () =>
            telephone(kit, colour),
          );
        }
        kit.group({ at: [-0.25, 0, 0.26] }, () => mug(kit, SUIT.stripe));
      });
    }
    if (depth < 2) return;
    kit.box([width - 0.04, 0.62, 0.1], SUIT.stripe, { at: [0, 0, -0.93] });
    for (const screen of range(width + 1))
      kit.box([0.08, 0.62, 1], SUIT.stripe, { at: [(screen - width / 2) * (1 - 0.1 / width), 0, -0.45] });
  },
};

const TROPHIES: Furniture = {
  largest: [Infinity, 1],
  build(kit, { width }) {
    kit.footprint([width, 0.9], 0.7);
    sideboard(kit, width);
    for (const cup of range(width * 2))
      kit.group({ at: [(cup + 0.5) / 2 - width / 2, 0.48, 0.1], scale: cycle([0.8, 1.25, 0.95], cup) }, () =>
        trophy(kit),
      );
  },
};

const FIRST_PRIZE_CAR: Furniture = {
  largest: [2, 1],
  build(kit) {
    kit.footprint([1.9, 0.9], 0.7);
    convertible(kit);
    kit.sign([0.66, 0.19], FIRST_PRIZE, { at: [0, 0.34, 0.37] });
  },
};

/** The symbol of the blower, over which a tube dances. */
export const DANCER = '4';

export const FURNITURE: Decor['furniture'] = {
  '#': GLASS_PARTITION,
  D: CALL_DESKS,
  1: standing(gong, PI / 4),
  2: standing(waterCooler),
  3: TROPHIES,
  [DANCER]: standing(blower),
  5: standing(golfBag),
  6: standing(risingBars),
  7: standing(prizeWheel, PI / 4),
  8: FIRST_PRIZE_CAR,
  9: standing(brochures),
};

export const OBSTACLES: Decor['obstacles'] = [
  risingBars,
  brochures,
  (kit) => {
    kit.group({ scale: 0.9 }, () => sideboard(kit, 1));
    kit.group({ at: [0, 0.43, 0] }, () => trophy(kit));
  },
  (kit) => {
    kit.group({ scale: 0.9 }, () => sideboard(kit, 1));
    kit.group({ at: [0, 0.43, 0], scale: 2 }, () => telephone(kit, SUIT.coral));
  },
  golfBag,
];
