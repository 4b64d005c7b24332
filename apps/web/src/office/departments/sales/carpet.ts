import type { Hour } from '@out-of-order/engine';
import { range, scatter, type Vec2 } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import type { Rectangle } from '../../../stage/painted-floor.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import type { Site } from '../decor.ts';
import { tilesOf } from '../outline.ts';
import { SUIT } from './colours.ts';
import { words } from './words.ts';

/** A part of the floor with a carpet of its own, so that each room reads as one at a glance. */
interface Zone {
  readonly area: Rectangle;
  readonly colour: string;
  /** Woven into it, round this point. */
  readonly name: keyof typeof words.zones;
  readonly at: Vec2;
  readonly widest: number;
}

const [COLD, COOL, WARM, HOT, MINT] = ['#aad8f2', '#c2ecf0', '#ffeab4', '#ffcdb4', '#bdecce'];

const ZONES: Partial<Record<Hour, readonly Zone[]>> = {
  morning: [
    { area: [0, 0, 5.5, 4.5], colour: WARM, name: 'cornerOffice', at: [2.5, 2.5], widest: 2.4 },
    { area: [9.5, 5.5, 5.5, 4.5], colour: HOT, name: 'closersOnly', at: [12.2, 7.1], widest: 3.6 },
    { area: [0, 4.5, 9.5, 5.5], colour: COLD, name: 'coldCalls', at: [6.9, 8.7], widest: 3.4 },
  ],
  afternoon: [
    { area: [0, 0, 5.5, 11], colour: COOL, name: 'leads', at: [2.9, 7.4], widest: 3 },
    { area: [5.5, 1, 6, 7.5], colour: WARM, name: 'maybes', at: [8.5, 4], widest: 3 },
    { area: [11.5, 1, 5.5, 6.5], colour: HOT, name: 'sold', at: [14.3, 4.1], widest: 2.8 },
    { area: [5.5, 8.5, 11.5, 2.5], colour: COLD, name: 'refunds', at: [11.6, 9.45], widest: 3 },
  ],
  crunch: [
    { area: [0, 0, 11.5, 4], colour: COOL, name: 'pipeline', at: [7.5, 3], widest: 4.5 },
    { area: [11.5, 0, 5.5, 4.5], colour: WARM, name: 'closersOnly', at: [14, 2.6], widest: 3.4 },
    { area: [4.5, 7, 12.5, 3], colour: HOT, name: 'finalSprint', at: [8.9, 7.5], widest: 5 },
    { area: [0, 5.5, 4.5, 4.5], colour: MINT, name: 'bonus', at: [2.5, 7.9], widest: 2 },
  ],
};

const RIBS = 6;

export function paintCarpet(painter: Painter, site: Site): void {
  const zones = (site.hour && ZONES[site.hour]) ?? [];
  paintTiles(painter, site, COLD);
  for (const { area, colour, name, at, widest } of zones) {
    painter.isolated((context) => {
      context.beginPath();
      context.rect(...area);
      context.clip();
      paintTiles(painter, site, colour);
      // Browsers round a font's size to whole pixels before it is scaled.
      context.translate(...at);
      context.scale(0.01, 0.01);
      painter.text(mix(colour, SUIT.midnight, 0.36), words.zones[name], 0, 0, 72, widest * 100);
    });
  }
}

/** Carpet tiles, each laid a quarter turn from the last. */
function paintTiles(painter: Painter, { plan }: Site, colour: string): void {
  for (const [x, z] of tilesOf(plan)) {
    const isTurned = (x + z) % 2 === 1;
    const pile = mix(colour, isTurned ? SUIT.navy : PALETTE.white, scatter(x * 7 + z * 31, 0.04, 0.09));
    const rib = mix(pile, PALETTE.white, 0.17);
    painter.rect(pile, [x, z, 1, 1]);
    for (const along of range(RIBS).map((each) => (each + 0.3) / RIBS))
      painter.rect(rib, isTurned ? [x + along, z + 0.04, 0.06, 0.92] : [x + 0.04, z + along, 0.92, 0.06]);
  }
}
