import type { Kit } from '../../../stage/kit/kit.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, range, SIDES, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { mug } from '../../cups.ts';
import type { Decor, Furniture, Piece, Site } from '../decor.ts';
import { notice } from '../fittings.ts';
import { has, symbolAt } from '../outline.ts';
import { oneTile } from '../room.ts';
import { COLOURS } from './colours.ts';
import { archiveBox, bankersLamp, bookcase, boxPile, cardIndex, ledgerHeap, ledgers } from './props.ts';
import { skeletonOnHold } from './skeleton.ts';
import { words } from './words.ts';

/** The symbols of the pieces that carry a lamp, and of the skeleton. */
export const LAMPS = '24';
export const SKELETON = '5';

/** Between the two angles that a floor is seen from. */
const TO_CAMERA = 1.1;

const ON_HOLD = notice(PALETTE.paper, [words.onHold, 15, PALETTE.ink], [words.important, 15, PALETTE.ink]);
const SPEECH_TAIL = [
  [0.45, 0],
  [0.2, 0],
  [0.36, -0.55],
] as const;
const SAVE_ICON = notice(COLOURS.card, [words.saveIcon, 19, COLOURS.darkWalnut]);
const URGENT = notice(PALETTE.paper, [words.urgent, 25, COLOURS.oxblood], [words.year, 20, PALETTE.ink]);
const AGENDA: Picture = notice(PALETTE.paper, [words.meeting, 20, '#1c8552'], [words.agenda, 8, PALETTE.ink]);

/** One that stands against a left wall turns its back to it. */
function standing(build: Furniture['build']): Furniture {
  return oneTile((kit, piece, site) => {
    const [x, z] = piece.area;
    kit.footprint([0.95, 0.95], 0.8);
    kit.group({ yaw: has(site.plan, x, z - 1) && !has(site.plan, x - 1, z) ? PI / 2 : 0 }, () =>
      build(kit, piece, site),
    );
  });
}

/** Whether anything that matters in play can be on a tile just behind a piece. */
function wouldHide({ area: [x, z] }: Piece, { plan }: Site): boolean {
  return /[^ \d]/.test(symbolAt(plan, x - 1, z) + symbolAt(plan, x, z - 1) + symbolAt(plan, x - 1, z - 1));
}

export const FURNITURE: Decor['furniture'] = {
  '#': standing((kit, { index }) => {
    cardIndex(kit, 2);
    kit.box([0.8, 0.015, 0.8], COLOURS.leather, { at: [0, 0.58, 0], bevel: 0, even: true });
    if (index % 4 === 1) kit.group({ at: [0, 0.59, 0] }, () => ledgers(kit, 1, index));
  }),
  1: standing((kit, piece, site) => {
    const shelves = wouldHide(piece, site) ? 2 : 4;
    kit.group({ at: [0, 0, -0.5] }, () => bookcase(kit, 1, shelves, 0.9, piece.index));
    if (shelves > 2 && piece.index % 2) kit.group({ at: [0, 0, 0.62], pitch: -0.11 }, () => ladder(kit));
    kit.group({ at: [0, shelves * 0.4 + 0.12, 0], yaw: scatter(piece.index, -0.4, 0.4) }, () =>
      piece.index % 2 ? ledgers(kit, 2, piece.index) : archiveBox(kit),
    );
  }),
  2: standing((kit) => {
    cardIndex(kit, 3);
    kit.group({ at: [0, 0.8, 0], yaw: -0.1, scale: 1.65 }, () => bankersLamp(kit));
  }),
  3: standing((kit, { index }) => boxPile(kit, index)),
  4: standing(readingDesk),
  [SKELETON]: oneTile((kit) => {
    kit.footprint([0.95, 0.95], 0.8);
    kit.group({ yaw: TO_CAMERA }, () => {
      skeletonOnHold(kit);
      kit.sign([1.6, 0.62], ON_HOLD, { at: [0, 2.6, 0.2], pitch: -0.45 });
      kit.polygon(SPEECH_TAIL, PALETTE.paper, { at: [0, 2.33, 0.33], glow: true });
    });
  }),
  6: standing(exhibit),
  7: standing((kit, { index }) => ledgerHeap(kit, index)),
  8: standing(inTray),
  9: { largest: [3, 1], build: (kit, { width }) => whiteboard(kit, width) },
};

export const OBSTACLES: Decor['obstacles'] = [
  (kit) => kit.group({ at: [0, 0, -0.35] }, () => bookcase(kit, 0.88, 2, 0.7, 3)),
  (kit) => kit.group({ scale: 0.88 }, () => cardIndex(kit, 3)),
  (kit) => boxPile(kit),
  (kit) => ledgerHeap(kit),
];

function ladder(kit: Kit): void {
  for (const side of SIDES) kit.cylinder(0.028, 1.85, COLOURS.brass, { at: [side * 0.2, 0, 0] });
  for (const rung of range(6)) kit.box([0.4, 0.04, 0.05], COLOURS.brass, { at: [0, 0.22 + rung * 0.27, 0], bevel: 0 });
}

function readingDesk(kit: Kit): void {
  for (const side of SIDES) kit.box([0.2, 0.56, 0.82], COLOURS.walnut, { at: [side * 0.36, 0, 0] });
  kit.box([0.98, 0.08, 0.94], COLOURS.oak, { at: [0, 0.56, 0] });
  kit.group({ at: [0, 0.64, 0], even: true }, () => {
    kit.box([0.78, 0.012, 0.72], COLOURS.leather, { bevel: 0 });
    kit.group({ at: [-0.08, 0, -0.2], scale: 1.65 }, () => bankersLamp(kit));
    for (const side of SIDES)
      kit.box([0.22, 0.04, 0.3], PALETTE.paper, { at: [side * 0.11 - 0.08, 0.03, 0.18], roll: side * 0.14, bevel: 0 });
    kit.group({ at: [0.32, 0, 0.12] }, () => mug(kit, COLOURS.card));
  });
}

/** A floppy disk on a plinth, as a museum would show it. */
function exhibit(kit: SceneryKit): void {
  kit.box([0.92, 0.12, 0.92], COLOURS.walnut);
  kit.box([0.76, 0.5, 0.76], COLOURS.card);
  kit.box([0.7, 0.08, 0.7], COLOURS.oxblood, { at: [0, 0.5, 0] });
  for (const yaw of [0, PI / 2]) kit.group({ yaw }, () => kit.sign([0.72, 0.22], SAVE_ICON, { at: [0, 0.32, 0.385] }));
  kit.group({ at: [0, 0.57, 0.05], yaw: TO_CAMERA, pitch: -0.4, even: true }, () => {
    kit.box([0.56, 0.56, 0.05], PALETTE.slate, { bevel: 0 });
    kit.panel([0.3, 0.19], PALETTE.steel, { at: [0, 0.46, 0.027] });
    kit.panel([0.06, 0.13], PALETTE.slate, { at: [0.07, 0.46, 0.03] });
    kit.panel([0.42, 0.26], PALETTE.paper, { at: [0, 0.16, 0.027] });
  });
}

function inTray(kit: SceneryKit): void {
  kit.box([0.9, 0.16, 0.9], COLOURS.walnut);
  for (const ream of range(7)) {
    const at = [scatter(ream, -0.05, 0.05), 0.14 + ream * 0.08, scatter(ream + 9, -0.05, 0.05)] as const;
    kit.box([0.62, 0.075, 0.68], ream % 2 ? COLOURS.card : '#e6d3a4', {
      at,
      yaw: scatter(ream + 4, -0.3, 0.3),
      bevel: 0,
    });
  }
  kit.group({ yaw: TO_CAMERA }, () => kit.sign([0.76, 0.42], URGENT, { at: [0, 0.62, 0.42], pitch: -0.7, roll: 0.08 }));
}

function whiteboard(kit: SceneryKit, width: number): void {
  kit.footprint([width, 0.95], 0.8);
  for (const tile of range(width)) kit.group({ at: [tile - (width - 1) / 2, 0, 0] }, () => cardIndex(kit, 2));
  kit.group({ at: [0, 0.6, -0.15], pitch: -0.12 }, () => {
    kit.box([width - 0.2, 1.2, 0.08], COLOURS.oak, { even: true });
    kit.sign([width - 0.36, 1.04], AGENDA, { at: [0, 0.6, 0.045] });
  });
}
