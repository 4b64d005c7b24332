// Small things that the Archives' walls and furniture are made up from.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cos, cycle, PI, range, SIDES, scatter, sin, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { COLOURS, SPINES } from './colours.ts';

export function bankersLamp(kit: Kit): void {
  kit.cylinder(0.11, 0.04, COLOURS.brass);
  kit.cylinder(0.022, 0.3, COLOURS.brass);
  kit.limb([-0.13, 0.34, 0.03], [0.13, 0.34, 0.03], 0.1, COLOURS.lamp, { glow: true, foot: '#17724f' });
  kit.box([0.36, 0.035, 0.17], COLOURS.lamplight, { at: [0, 0.235, 0.05], glow: true, bevel: 0 });
}

/** A row of spines, centred on the origin, with a gap here and there where a file was never brought back. */
export function boxFiles(kit: Kit, width: number, height: number, variety: number): void {
  const count = Math.round(width / 0.15);
  for (const file of range(count)) {
    const luck = scatter(variety * 17 + file);
    if (luck < 0.08) continue;
    const tall = height * (0.78 + 0.22 * luck);
    kit.group({ at: [((file + 0.5) / count - 0.5) * width, 0, 0], even: true }, () => {
      kit.box([width / count - 0.018, tall, 0.1], cycle(SPINES, Math.floor(luck * 40)), { bevel: 0 });
      kit.panel([0.07, tall * 0.26], COLOURS.card, { at: [0, tall * 0.66, 0.052] });
    });
  }
}

/** Its back is on the origin, and it faces +z. */
export function bookcase(kit: Kit, width: number, shelves: number, depth: number, variety: number): void {
  const pitch = 0.4;
  const height = shelves * pitch + 0.1;
  kit.box([width - 0.04, height, depth - 0.08], COLOURS.darkWalnut, { at: [0, 0, depth / 2 - 0.04], bevel: 0 });
  for (const shelf of range(shelves + 1)) {
    kit.box([width, 0.06, depth], COLOURS.oak, { at: [0, 0.06 + shelf * pitch, depth / 2], bevel: 0, even: true });
    if (shelf < shelves)
      kit.group({ at: [0, 0.12 + shelf * pitch, depth - 0.07] }, () =>
        boxFiles(kit, width - 0.14, 0.32, variety + shelf * 5),
      );
  }
  for (const side of SIDES)
    kit.box([0.06, height, depth + 0.01], COLOURS.walnut, { at: [side * (width / 2 - 0.025), 0, depth / 2], bevel: 0 });
}

/** A chest of little drawers, which fills a tile. */
export function cardIndex(kit: Kit, rows: number): void {
  const height = rows * 0.22 + 0.08;
  kit.box([0.92, height, 0.92], COLOURS.walnut, { bevel: 0 });
  kit.box([1, 0.06, 1], COLOURS.oak, { at: [0, height, 0], bevel: 0, even: true });
  for (const yaw of [0, PI / 2]) {
    for (const drawer of range(rows * 3)) {
      const [x, y] = [((drawer % 3) - 1) * 0.29, 0.18 + Math.floor(drawer / 3) * 0.22];
      kit.group({ yaw, even: true }, () => {
        kit.panel([0.25, 0.18], COLOURS.oak, { at: [x, y, 0.465] });
        kit.panel([0.11, 0.05], COLOURS.card, { at: [x, y + 0.02, 0.47] });
      });
    }
  }
}

export function archiveBox(kit: Kit, colour: string = COLOURS.kraft): void {
  kit.box([0.42, 0.27, 0.42], colour, { bevel: 0 });
  kit.box([0.46, 0.07, 0.46], colour, { at: [0, 0.25, 0], bevel: 0, even: true });
  for (const yaw of [0, PI / 2])
    kit.group({ yaw }, () => kit.panel([0.2, 0.07], COLOURS.darkWalnut, { at: [0, 0.15, 0.212] }));
}

export function boxPile(kit: Kit, variety = 0): void {
  [2, 1, 2, 1].forEach((tall, stack) => {
    for (const box of range(tall)) {
      const at = [stack < 2 ? -0.22 : 0.22, box * 0.32, stack % 2 ? 0.22 : -0.22] as const;
      kit.group({ at, yaw: scatter(variety + stack * 3 + box, -0.15, 0.15) }, () =>
        archiveBox(kit, (variety + stack + box) % 3 ? COLOURS.kraft : COLOURS.card),
      );
    }
  });
}

export function ledgers(kit: Kit, count: number, variety: number): void {
  for (const book of range(count)) {
    kit.group({ at: [0, book * 0.11, 0], yaw: scatter(variety + book, -0.35, 0.35) }, () => {
      kit.box([0.4, 0.07, 0.3], COLOURS.card, { at: [0.01, 0.02, 0.01], bevel: 0 });
      for (const y of [0, 0.09])
        kit.box([0.44, 0.02, 0.34], cycle(SPINES, (variety + book) * 2), { at: [0, y, 0], bevel: 0 });
    });
  }
}

export function ledgerHeap(kit: Kit, variety = 0): void {
  [6, 4, 3, 2].forEach((count, stack) => {
    kit.group({ at: [stack % 2 ? 0.22 : -0.22, 0, stack < 2 ? -0.2 : 0.22] }, () =>
      ledgers(kit, count, variety + stack),
    );
  });
}

/** It hangs in the corner below and to the right of the origin. */
export function cobweb(kit: Kit, size: number): void {
  const spokes = range(5).map((spoke) => (-spoke * PI) / 8);
  const at = (angle: number, out: number): Vec2 => [cos(angle) * out * size, sin(angle) * out * size];
  const thread = (points: Vec2[]): void => kit.stroke(points, 0.018, PALETTE.paper, { even: true });
  for (const angle of spokes) thread([[0, 0], at(angle, 1)]);
  for (const out of [0.35, 0.6, 0.85])
    thread(range(9).map((point) => at((-point * PI) / 16, point % 2 ? out * 0.87 : out)));
}
