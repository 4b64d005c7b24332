// A level is worth the same on every seed. Chance still decides where things are, but not how much there is to gain,
// nor how hard the machines hit.
import { cheapest } from '@out-of-order/engine';
import { distance } from '../grid.ts';
import type { Draft, Mechanic } from '../mechanic.ts';
import { createEnemy, type NightRules } from '../night.ts';
import type { ChaserFigures } from './chasers.ts';
import { SNACK_BITS, type Snack, type SnackFigures, type SnackPiece } from './snacks.ts';

export interface RationFigures {
  /**
   * A level's par is (rows + `columnWeight` × columns) × (`breaksEvenAt` − level) ÷ `divisor`. The levels before
   * `dwindlesAfter` have that level's.
   */
  readonly rations: {
    readonly columnWeight: number;
    readonly dwindlesAfter: number;
    readonly breaksEvenAt: number;
    readonly divisor: number;
  };
}

type Larder = Pick<Draft<RationFigures & SnackFigures, SnackPiece>, 'rules' | 'level'>;

/** Keeps as many of a level's snacks as bring the best walk across it to par, and one at least. */
export const rations: Mechanic<RationFigures & SnackFigures, SnackPiece> = {
  name: 'rations',
  needs: ['snacks'],

  furnish(draft) {
    const { rules, level, free } = draft;
    const kept = fillToPar(draft, parOf(rules, level.number));
    const meanest = kept.length === 0 && cheapest(level.snacks, (snack) => bestWalk(draft, [snack]));
    if (meanest) kept.push(meanest);
    for (const snack of level.snacks) if (!kept.includes(snack)) free.push(snack.tile);
    level.snacks = kept;
  },
};

/** Deals the chasers' kinds from their mix in order, so that a level has the same ones on every seed. */
export const roster: Mechanic<ChaserFigures> = {
  name: 'roster',
  needs: ['chasers'],

  furnish({ rules, level }) {
    const { mix } = rules.enemies;
    let dealt = 0;
    level.enemies = level.enemies.map((enemy) =>
      mix.includes(enemy.kind) ? createEnemy(mix[dealt++ % mix.length] as string, enemy.tile) : enemy,
    );
  },
};

/** Takes each snack in turn, if it makes the best walk better, and no better than par. */
function fillToPar(larder: Larder, par: number): Snack[] {
  const kept: Snack[] = [];
  let worth = bestWalk(larder, kept);
  for (const snack of larder.level.snacks) {
    // Every walk across a level is odd, or every walk even, so par itself may be out of reach.
    if (worth >= par - 1 || kept.length === SNACK_BITS - 1) break;
    const withIt = bestWalk(larder, [...kept, snack]);
    if (withIt <= worth || withIt > par) continue;
    kept.push(snack);
    worth = withIt;
  }
  return kept;
}

/** The energy that the best walk across a level should gain. It is negative on later levels. */
export function parOf({ rows, columns, rations }: NightRules & RationFigures, level: number): number {
  const { columnWeight, dwindlesAfter, breaksEvenAt, divisor } = rations;
  return Math.floor(((rows + columnWeight * columns) * (breaksEvenAt - Math.max(level, dwindlesAfter))) / divisor);
}

/** What a walk from the start to the exit can gain on an empty floor, if each snack it takes is nearer the exit. */
export function bestWalk({ rules, level }: Larder, snacks: readonly Snack[]): number {
  const price = (from: number, to: number): number => rules.energyPerMove * distance(rules, from, to);
  const stops: { tile: number; worth: number }[] = [];
  const bestFrom = (from: number): number =>
    stops.reduce((best, { tile, worth }) => Math.max(best, worth - price(from, tile)), -price(from, level.exit));
  for (const { kind, tile } of [...snacks].sort((a, b) => price(a.tile, level.exit) - price(b.tile, level.exit)))
    stops.push({ tile, worth: rules.snacks.gain[kind] + bestFrom(tile) });
  return bestFrom(level.start);
}
