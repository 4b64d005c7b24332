// 1 is a platform with half of a snapped table on it, 2 the board's table, 3 a trophy, 4 the golden paperclip,
// 5 something large under a dust sheet, 6 a globe, 7 the wreck of the table, 8 the bonuses and 9 a packing case.
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import { cos, PI, range, SIDES, scatter, sin, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { plant } from '../../plant.ts';
import type { Furniture, Piece, RoomLook, Site } from '../decor.ts';
import { notice } from '../fittings.ts';
import { oneTile, piecesOf } from '../room.ts';
import { BRASS, LEATHER, MAHOGANY, OAK, PANEL, PLUM } from './colours.ts';
import type { Seat } from './directors.ts';
import { armchair, bankersLamp, globe, goldBars, goldenPaperclip, trophy } from './props.ts';
import { words } from './words.ts';

const PLATFORM = 0.26;
const TABLE_HEIGHT = 0.55;
/** The strip at the back of a table's tiles that its chairs stand in. */
const CHAIR_ROOM = 0.8;
const BONUS = notice(PALETTE.paper, [words.bonus, 30, OAK]);

const exhibit = (build: (kit: SceneryKit) => void): Furniture =>
  oneTile((kit) => {
    kit.footprint([0.9, 0.9], 0.8);
    build(kit);
  });

function platform(kit: SceneryKit, { width, depth }: Piece, height: number): void {
  kit.footprint([width, depth], 0.9);
  kit.box([width, height - 0.05, depth], OAK, { bevel: 0 });
  kit.box([width, 0.05, depth], BRASS, { at: [0, height - 0.05, 0], even: true });
  kit.box([width - 0.2, 0.01, depth - 0.2], PLUM.dark, { at: [0, height, 0], even: true });
}

function agenda(kit: SceneryKit, x: number, z: number): void {
  kit.box([0.26, 0.012, 0.32], PALETTE.white, { at: [x, 0, z], yaw: scatter(x + z, -0.4, 0.4), even: true });
}

/** It runs along x, with its snapped end towards `side`. The origin is under its middle. */
function halfTable(kit: SceneryKit, side: number): void {
  const round = range(7).map(
    (point): Vec2 => [-side * (0.75 + sin((point * PI) / 6) * 0.5), cos((point * PI) / 6) * 0.5],
  );
  const splinters = [1, 1.3, 0.95, 1.25, 1].map((x, point): Vec2 => [side * x, point * 0.25 - 0.5]);
  for (const x of SIDES) kit.cylinder(0.12, TABLE_HEIGHT - 0.08, BRASS, { at: [x * 0.7, 0, 0], top: 0.2 });
  kit.group({ at: [0, TABLE_HEIGHT, 0], even: true }, () => {
    kit.slab([...round, ...splinters], 0.07, MAHOGANY, { at: [0, -0.06, 0], pitch: PI / 2 });
    kit.box([1.7, 0.008, 0.3], LEATHER);
    for (const x of [-0.5, 0.4]) agenda(kit, x, -0.22);
    kit.group({ at: [-side * 0.9, 0, 0] }, () => bankersLamp(kit));
  });
}

function table(kit: SceneryKit, piece: Piece): void {
  const { width, depth } = piece;
  const room = chairsAt(piece).length > 0 ? CHAIR_ROOM : 0;
  platform(kit, piece, 0.12);
  for (const x of chairsAt(piece)) kit.group({ at: [x, 0.12, 0.45 - depth / 2] }, () => armchair(kit));
  kit.group({ at: [0, 0, room / 2] }, () => {
    const [long, deep] = [width - 0.1, depth - room - 0.1];
    kit.box([long - 0.5, TABLE_HEIGHT, deep - 0.5], OAK, { corner: 0.3 });
    kit.box([long, 0.1, deep], MAHOGANY, { at: [0, TABLE_HEIGHT, 0], corner: 0.45, even: true });
    kit.group({ at: [0, TABLE_HEIGHT + 0.1, 0] }, () => {
      kit.box([long - 0.6, 0.008, deep * 0.35], LEATHER, { even: true });
      for (const place of range(width)) {
        const x = place - (width - 1) / 2;
        for (const side of SIDES) agenda(kit, x * 0.85, side * deep * 0.32);
        if (place % 2 === 0) kit.group({ at: [x * 0.7, 0, 0] }, () => bankersLamp(kit));
      }
    });
  });
}

function chairsAt({ width, depth }: Piece): number[] {
  return depth < 3 ? [] : range(width).map((place) => place - (width - 1) / 2);
}

/** The middle of the table, thrown on its side. It is high enough to stop a dart. */
function wreck(kit: SceneryKit, { width, depth }: Piece): void {
  const half = depth / 2 - 0.15;
  // biome-ignore format: an outline
  const top: Vec2[] = [[-half, 0], [half, 0], [half - 0.25, 0.25], [half + 0.05, 0.5], [half - 0.2, 0.8], [0.15 - half, 0.8], [-half - 0.05, 0.55], [0.25 - half, 0.3]];
  kit.footprint([width, depth], 0.9);
  kit.group({ yaw: PI / 2 }, () => {
    kit.slab(top, 0.12, MAHOGANY, { at: [0, 0.03, 0.36], pitch: -0.15 });
    kit.box([depth - 1, 0.26, 0.02], LEATHER, { at: [0, 0.3, 0.4], pitch: -0.15 });
    for (const side of SIDES)
      kit.cylinder(0.18, 0.7, BRASS, { at: [side * (half - 0.4), 0.4, 0.25], pitch: -1.8, top: 0.11 });
    kit.group({ at: [0, 0.3, 0.1], pitch: -1.3, scale: 0.8 }, () => armchair(kit));
  });
}

const CASE_LABEL = notice(PALETTE.paper, [words.fragile[0], 21, OAK], [words.fragile[1], 15, PALETTE.ink]);

function packingCase(kit: SceneryKit): void {
  kit.box([0.88, 0.7, 0.88], PALETTE.wood);
  for (const yaw of [0, PI / 2]) {
    kit.group({ yaw }, () => {
      for (const y of [0, 0.6]) kit.box([0.92, 0.11, 0.05], PANEL, { at: [0, y, 0.44] });
      kit.box([0.1, 0.9, 0.04], PANEL, { at: [-0.35, 0.07, 0.44], roll: -0.9 });
    });
  }
}

/** The pallet of what has been delivered. What stands on it breathes, so it is not scenery. */
function pallet(kit: SceneryKit, piece: Piece): void {
  const { width, depth } = piece;
  kit.footprint([width, depth], 1);
  kit.box([width - 0.1, 0.1, depth - 0.1], PANEL);
  for (const slat of range(depth * 2))
    kit.box([width, 0.07, 0.38], PALETTE.wood, { at: [0, 0.1, (slat + 0.5) / 2 - depth / 2] });
  kit.group({ at: [width / 2 - 0.25, 0.17, depth / 2 - 0.3], yaw: PI / 3, pitch: -0.3 }, () => {
    kit.box([1.5, 0.74, 0.05], OAK);
    kit.sign([1.4, 0.64], CASE_LABEL, { at: [0, 0.37, 0.03] });
  });
}

export const FURNITURE: RoomLook['furniture'] = {
  '#': {
    build(kit, { width, depth }) {
      kit.footprint([width, depth], 0.8);
      kit.box([width - 0.1, 0.4, depth - 0.1], OAK);
      kit.box([width - 0.02, 0.06, depth - 0.02], BRASS, { at: [0, 0.4, 0], even: true });
      kit.box([width - 0.16, 0.1, depth - 0.16], LEATHER, { at: [0, 0.44, 0], bevel: 0.05 });
    },
  },
  '*': exhibit((kit) => kit.group({ scale: 0.9 }, () => plant(kit, { pot: BRASS }))),
  1: {
    build(kit, piece) {
      platform(kit, piece, PLATFORM);
      kit.group({ at: [0.85, PLATFORM, 0], yaw: PI / 2 }, () => {
        halfTable(kit, piece.index === 0 ? -1 : 1);
        for (const x of SIDES) kit.group({ at: [x * 0.55, 0, -0.85] }, () => armchair(kit));
      });
    },
  },
  2: { build: table },
  3: exhibit(trophy),
  4: exhibit(goldenPaperclip),
  5: { build: pallet },
  6: exhibit(globe),
  7: { build: wreck },
  8: exhibit((kit) => {
    goldBars(kit);
    kit.sign([0.7, 0.26], BONUS, { at: [0.05, 0.86, 0.05], yaw: PI / 3, pitch: -0.3 });
  }),
  9: exhibit(packingCase),
};

/** Where the directors sit. */
export function seatsOf(site: Site): Seat[] {
  const onPlatforms = piecesOf(site, '1').map(
    ({ area: [x, z, width, depth], index }): Seat => ({
      at: [x + width / 2 + 0.05, PLATFORM + 0.08, z + depth / 2 + (index === 0 ? -0.55 : 0.55)],
      yaw: PI / 2,
    }),
  );
  const atTables = piecesOf(site, '2').flatMap((piece) =>
    chairsAt(piece).map((across): Seat => {
      const [x, z, width] = piece.area;
      return { at: [x + width / 2 + across, 0.2, z + 0.5], yaw: 0 };
    }),
  );
  return [...onPlatforms, ...atTables];
}
