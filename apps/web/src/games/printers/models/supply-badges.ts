// An item's badge hangs over where it is kept, and over each fault that needs it. The wrench's is round, toner's is a
// diamond and paper's is square, so that none depends on colour.
import type { Item } from '@out-of-order/games/printers';
import type { Kit, Pose } from '../../../stage/kit/kit.ts';
import { cos, PI, range, SIDES, sin, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { badge, layer, wrenchBadge } from './stickers.ts';

export const SUPPLY_COLOURS = { toner: '#1fc3e6', paper: '#97b2f5' } as const;

const ITEMS = ['wrench', 'toner', 'paper'] as const;
const FAULTS = ['sputtering', 'broken'] as const;

/** An item's badge alone, or in the bubble of a fault. The tick and the cross say what a printer makes of an item. */
export type NeedSign = Item | `${(typeof FAULTS)[number]} ${Item}` | 'tick' | 'cross';

export const NEED_SIGNS: readonly NeedSign[] = [
  ...ITEMS.flatMap((item) => [item, ...FAULTS.map((fault) => `${fault} ${item}` as const)]),
  'tick',
  'cross',
];

const BADGES: Readonly<Record<Item, (kit: Kit) => void>> = {
  wrench: wrenchBadge,
  toner: tonerBadge,
  paper: paperBadge,
};

export function needSigns(kit: Kit<NeedSign>): void {
  kit.group({ glow: true }, () => {
    for (const item of ITEMS) {
      kit.part(item, [0, 0, 0], () => BADGES[item](kit));
      for (const fault of FAULTS) {
        kit.part(`${fault} ${item}`, [0, 0, 0], () => {
          BUBBLES[fault](kit);
          kit.group({ ...layer(4), scale: 0.86 }, () => BADGES[item](kit));
        });
      }
    }
    kit.part('tick', [0, 0, 0], () =>
      // biome-ignore format: one line of a mark
      verdict(kit, PALETTE.green, PALETTE.ink, [[[-0.13, 0], [-0.04, -0.1], [0.14, 0.11]]]),
    );
    kit.part('cross', [0, 0, 0], () =>
      // biome-ignore format: two lines of a mark
      verdict(kit, PALETTE.red, PALETTE.white, SIDES.map((side) => [[side * -0.11, -0.11], [side * 0.11, 0.11]])),
    );
  });
}

/** A printer that sputters only thinks of its need, in a cloud. A broken one shouts for it. */
const BUBBLES: Readonly<Record<(typeof FAULTS)[number], (kit: Kit) => void>> = {
  sputtering(kit) {
    [PALETTE.ink, PALETTE.amber, PALETTE.white].forEach((colour, depth) => {
      const inset = [0, 0.035, 0.105][depth] ?? 0;
      kit.group(layer(depth), () => {
        kit.disc(0.45, colour);
        for (const angle of range(8).map((puff) => (puff * PI) / 4))
          kit.disc(0.25 - inset, colour, { at: [sin(angle) * 0.36, cos(angle) * 0.36, 0] });
        kit.disc(0.135 - inset, colour, { at: [0.06, -0.72, 0] });
      });
    });
  },
  broken(kit) {
    // biome-ignore format: a square with a tail
    const outline: Vec2[] = [
      [-0.36, 0.36], [-0.36, -0.36], [-0.07, -0.36], [0, -0.52], [0.07, -0.36], [0.36, -0.36], [0.36, 0.36], [-0.36, 0.36],
    ];
    kit.stroke(outline, 0.42, PALETTE.ink);
    kit.stroke(outline, 0.35, PALETTE.red, layer(1));
    kit.stroke(outline, 0.16, PALETTE.white, layer(2));
    kit.polygon(outline, PALETTE.white, layer(2));
  },
};

function tonerBadge(kit: Kit): void {
  badge(
    kit,
    range(4).map((corner) => [sin((corner * PI) / 2) * 0.42, cos((corner * PI) / 2) * 0.42]),
    SUPPLY_COLOURS.toner,
  );
  drop(kit, PALETTE.ink, { at: [0, -0.01, 0.03], scale: 0.9 });
}

function paperBadge(kit: Kit): void {
  // biome-ignore format: a square, and a sheet with a folded corner
  const [square, sheet]: [Vec2[], Vec2[]] = [
    [[-0.32, 0.32], [-0.32, -0.32], [0.32, -0.32], [0.32, 0.32]],
    [[-0.17, 0.23], [-0.17, -0.23], [0.17, -0.23], [0.17, 0.11], [0.05, 0.23], [-0.17, 0.23]],
  ];
  badge(kit, square, SUPPLY_COLOURS.paper);
  kit.stroke(sheet, 0.08, PALETTE.ink, layer(3));
  kit.polygon(sheet, PALETTE.white, layer(4));
  for (const y of [0.02, -0.1]) kit.panel([0.2, 0.045], PALETTE.ink, { at: [0, y, 0.05] });
}

/** Half a tile tall. */
export function drop(kit: Kit, colour: string, pose: Pose): void {
  const belly = range(11).map((point): Vec2 => {
    const angle = 1.1 + (point / 10) * (2 * PI - 2.2);
    return [sin(angle) * 0.17, cos(angle) * 0.17 - 0.07];
  });
  kit.polygon([[0, 0.27], ...belly], colour, pose);
}

/** It is nearer than any bubble, since it sits on the corner of one. */
function verdict(kit: Kit, colour: string, mark: string, lines: readonly (readonly Vec2[])[]): void {
  kit.disc(0.3, PALETTE.ink, layer(60));
  kit.disc(0.255, colour, layer(61));
  for (const line of lines) kit.stroke(line, 0.085, mark, layer(62));
}
