// Which figures stand on the floor. A figure that cannot matter this turn is left to the legend.
import type { RoguelikeState } from '@out-of-order/games/roguelike';
import { canVend, distance, isTaken, puddleCost } from '@out-of-order/games/roguelike';
import type { Vec2 } from '../../../stage/maths.ts';
import { lookOf, signed } from '../moves.ts';
import { isFree, outlookOf, type Sign } from '../outlook.ts';

export type LabelKind = 'fatal' | 'price' | 'ending' | 'gain' | 'puddle' | 'asleep';

export interface Label {
  readonly kind: LabelKind;
  readonly tile: number;
  /** The move whose price it gives. */
  readonly move?: number | undefined;
  /** Before the picture, and after it. */
  readonly text: string;
  readonly picture?: 'skull' | 'vacuum';
  readonly suffix?: string;
  /** Where it may stand, in tiles from the middle of its own, the best first. */
  readonly spots: readonly Vec2[];
}

const MIDDLE: Vec2 = [0, -0.04];
const FRONT: readonly Vec2[] = [
  [0.3, 0.3],
  [0, 0.4],
  [-0.2, 0.35],
  [0.4, 0],
];
const ASIDE: readonly Vec2[] = [
  [-0.42, 0.1],
  [-0.2, -0.3],
  [0.2, -0.3],
];
const OVERHEAD: readonly Vec2[] = [
  [0.35, -0.6],
  [-0.45, -0.3],
];

/** The most pressing first, since a label that finds no room is left out. */
export function labelsOf(state: RoguelikeState, { signs } = outlookOf(state)): Label[] {
  const { rules, level, player, movesLeft } = state;
  const snacks = level.snacks.filter((_, index) => !isTaken(level, index));
  const priced = signs.filter(({ tile, price }) => tile !== player && !isFree(price));
  const prices = priced.map((sign) =>
    priceLabel(
      sign,
      snacks.some(({ tile }) => tile === sign.tile),
    ),
  );
  const isVacant = (tile: number): boolean => tile !== player && !level.enemies.some((enemy) => enemy.tile === tile);
  const puddles = (puddleCost(state) > 0 ? level.puddles : []).filter(
    (tile) =>
      isVacant(tile) && distance(rules, player, tile) <= movesLeft && !priced.some((sign) => sign.tile === tile),
  );
  const vending = level.vending && canVend(level, level.vending.tile) ? [level.vending] : [];

  return [
    ...prices,
    ...snacks.map(
      ({ kind, tile }): Label => ({ kind: 'gain', tile, text: signed(rules.snacks.gain[kind]), spots: FRONT }),
    ),
    ...vending.map(
      ({ tile, gain, docks }): Label => ({
        kind: 'gain',
        tile,
        text: signed(gain),
        picture: 'vacuum',
        suffix: `×${docks.length}`,
        spots: [[0, 0.35], ...OVERHEAD],
      }),
    ),
    ...puddles.map((tile): Label => ({ kind: 'puddle', tile, text: signed(-puddleCost(state)), spots: [MIDDLE] })),
    ...level.enemies
      .filter(({ stunnedFor }) => stunnedFor > 0)
      .map(({ tile, stunnedFor }): Label => ({ kind: 'asleep', tile, text: 'z'.repeat(stunnedFor), spots: OVERHEAD })),
    ...vending
      .flatMap(({ docks }) => docks)
      .filter(isVacant)
      .map((tile): Label => ({ kind: 'asleep', tile, text: '', picture: 'vacuum', suffix: 'z', spots: [MIDDLE] })),
  ];
}

/** A question mark says that a machine's random sidestep decides, and goes with the worst that can happen. */
function priceLabel({ tile, move, price: { least, most, fatal } }: Sign, hasSnack: boolean): Label {
  const { dx, dz } = move === undefined ? { dx: 0, dz: 0 } : lookOf(move);
  // Her head is in front of the tile behind her.
  const beyondArrow: Vec2 = [dx * 0.1, dz < 0 ? -0.26 : dz * 0.1];
  const spots = hasSnack && move === undefined ? [...ASIDE, beyondArrow] : [beyondArrow, ...ASIDE];
  if (fatal === 'no')
    return { kind: move ? 'price' : 'ending', tile, move, spots, text: signed(-most) + (least < most ? '?' : '') };
  return {
    kind: move ? 'fatal' : 'ending',
    tile,
    move,
    spots,
    text: '',
    picture: 'skull',
    suffix: fatal === 'maybe' ? '?' : '',
  };
}
