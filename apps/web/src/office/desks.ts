import type { Kit } from '../stage/kit/kit.ts';
import type { SceneryKit } from '../stage/kit/scenery-kit.ts';
import type { Picture } from '../stage/kit/signs.ts';
import { cycle, PI, range, SIDES, scatter } from '../stage/maths.ts';
import { mix, PALETTE } from '../stage/palette.ts';
import { mug } from './cups.ts';
import { plant } from './plant.ts';

const DESK_TOP = 0.66;
const SCREEN_GLOW = '#d5eeee';

export const barChart: Picture = (painter, height) => {
  painter.rect(SCREEN_GLOW, [0, 0, 100, height], 5);
  for (const bar of range(4))
    painter.rect(bar === 3 ? PALETTE.clay : PALETTE.teal, [14 + bar * 19, 42 - bar * 9, 13, 12 + bar * 9], 2);
};

const inbox: Picture = (painter, height) => {
  painter.rect(SCREEN_GLOW, [0, 0, 100, height], 5);
  painter.rect(PALETTE.teal, [0, 0, 100, 13], 4);
  for (const line of range(3)) painter.rect(PALETTE.sage, [12, 22 + line * 12, 74 - line * 17, 6], 3);
};

/** Desks back to back, `seats` tiles wide and two deep. They fill those tiles, so that what looks solid is solid. */
export function deskIsland(kit: SceneryKit, seats: number, variety: number): void {
  kit.footprint([seats - 0.1, 1.7], 0.6, { at: [0, 0, -0.1] });
  for (const side of SIDES) {
    const z = side * 0.42 - 0.15;
    kit.box([seats - 0.04, 0.1, 0.82], mix(PALETTE.wood, PALETTE.walnut, 0.38), {
      at: [0, DESK_TOP - 0.1, z],
      corner: 0.1,
    });
    for (const end of SIDES)
      kit.box([0.3, DESK_TOP - 0.1, 0.72], PALETTE.wall, { at: [end * (seats / 2 - 0.2), 0, z] });
  }
  for (const end of SIDES) {
    for (const drawer of range(2))
      kit.box([0.14, 0.03, 0.03], PALETTE.walnut, { at: [end * (seats / 2 - 0.2), 0.2 + drawer * 0.22, 0.63] });
  }
  kit.box([seats - 0.2, 0.3, 0.08], PALETTE.teal, { at: [0, DESK_TOP - 0.02, -0.15] });

  for (const seat of range(seats)) {
    const x = seat - (seats - 1) / 2;
    const isSpare = seats % 2 === 1 && x === 0;
    kit.group({ at: [x, DESK_TOP, 0.16], yaw: isSpare ? 0 : scatter(variety + seat, -0.05, 0.3) }, () =>
      isSpare ? paperwork(kit) : computer(kit, cycle([barChart, inbox], seat + variety)),
    );
    kit.group({ at: [x, DESK_TOP, -0.58] }, () => cycle([deskPlant, computerFromBehind, books], seat + variety)(kit));
    if (!isSpare) kit.group({ at: [x * 0.72, 0, 0.72], yaw: scatter(variety * 3 + seat, -0.5, 0.5) }, () => chair(kit));
  }
}

/** Desks side by side, `seats` tiles wide and one deep. */
export function deskRow(kit: SceneryKit, seats: number, variety: number): void {
  kit.footprint([seats - 0.1, 0.9], 0.6);
  kit.box([seats - 0.04, 0.1, 0.92], mix(PALETTE.wood, PALETTE.walnut, 0.38), {
    at: [0, DESK_TOP - 0.1, 0],
    corner: 0.1,
  });
  for (const end of SIDES) kit.box([0.3, DESK_TOP - 0.1, 0.82], PALETTE.wall, { at: [end * (seats / 2 - 0.2), 0, 0] });
  for (const seat of range(seats)) {
    kit.group({ at: [seat - (seats - 1) / 2, DESK_TOP, -0.1] }, () =>
      (seat + variety) % 2 ? books(kit) : computer(kit, cycle([barChart, inbox], variety)),
    );
  }
}

export function computer(kit: SceneryKit, screen: Picture): void {
  kit.box([0.26, 0.03, 0.18], PALETTE.wall);
  kit.box([0.08, 0.16, 0.05], PALETTE.wall, { at: [0, 0, -0.04] });
  kit.box([0.62, 0.43, 0.1], '#d9d5d6', { at: [0, 0.12, 0] });
  kit.sign([0.52, 0.33], screen, { at: [0, 0.34, 0.055] });
  kit.box([0.42, 0.035, 0.15], PALETTE.wall, { at: [-0.03, 0, 0.29] });
  kit.ball(0.05, PALETTE.wall, { at: [0.28, 0.01, 0.29], scale: [0.8, 0.6, 1.1], sides: 6 });
}

function computerFromBehind(kit: SceneryKit): void {
  kit.group({ at: [0, 0, 0.1], yaw: PI }, () => computer(kit, inbox));
}

function paperwork(kit: Kit): void {
  kit.box([0.3, 0.1, 0.36], PALETTE.paper, { at: [-0.1, 0, 0.14], yaw: 0.3, bevel: 0 });
  kit.group({ at: [0.25, 0, 0.24] }, () => mug(kit, PALETTE.clay));
  for (const note of range(2))
    kit.panel([0.12, 0.12], '#f7e09a', { at: [-0.1 + note * 0.2, 0.16, -0.265], roll: note * 0.3 - 0.1 });
}

function deskPlant(kit: Kit): void {
  kit.group({ scale: 0.36 }, () => plant(kit, { leaves: 5, pot: PALETTE.paper }));
}

function books(kit: Kit): void {
  [PALETTE.teal, PALETTE.wall, PALETTE.clay, PALETTE.sage].forEach((cover, book) => {
    kit.box([0.3, 0.06, 0.22], cover, { at: [0, book * 0.06, 0], yaw: scatter(book, -0.3, 0.3), bevel: 0 });
  });
  kit.group({ at: [0.3, 0, 0] }, () => mug(kit, PALETTE.paper));
}

function chair(kit: SceneryKit): void {
  kit.footprint([0.4, 0.4], 0.4, { isRound: true });
  for (const leg of range(2))
    kit.box([0.46, 0.04, 0.06], PALETTE.slate, { at: [0, 0.02, 0], yaw: (leg * PI) / 2 + 0.4 });
  kit.cylinder(0.035, 0.28, PALETTE.slate, { at: [0, 0.03, 0] });
  kit.box([0.46, 0.1, 0.42], PALETTE.teal, { at: [0, 0.28, 0], bevel: 0.05, corner: 0.12 });
  kit.box([0.44, 0.36, 0.11], PALETTE.teal, { at: [0, 0.4, 0.2], bevel: 0.055, pitch: 0.12 });
}
