export type PerkName =
  | 'shove'
  | 'swap'
  | 'static'
  | 'vault'
  | 'long-arms'
  | 'ledge'
  | 'head-start'
  | 'glide'
  | 'sugar-rush'
  | 'crumbs'
  | 'wellies'
  | 'cover';

export interface OvertimeRules {
  readonly perks: readonly PerkName[];
  /** An offer comes on reaching each level that this divides, until every perk has been offered. */
  readonly offerEvery: number;
  readonly offerSize: number;

  /** From `firstLevel`, a level has one, and one more every `oneMoreEvery` levels up to `atMost`. */
  readonly copiers: Quota;
  readonly coolers: Quota;
  readonly puddleCost: number;
  /** It pays 1 less every `dwindlesEvery` levels, or a player with enough perks would never tire. */
  readonly vending: {
    readonly firstGain: number;
    readonly dwindlesEvery: number;
    readonly leastGain: number;
    readonly wakes: Quota;
  };
}

export interface Quota {
  readonly firstLevel: number;
  readonly oneMoreEvery: number;
  readonly atMost: number;
}

export const EXTRAS_1: OvertimeRules = {
  perks: [
    'swap',
    'shove',
    'static',
    'vault',
    'long-arms',
    'ledge',
    'head-start',
    'glide',
    'sugar-rush',
    'crumbs',
    'wellies',
    'cover',
  ],
  offerEvery: 2,
  offerSize: 3,

  copiers: { firstLevel: 3, oneMoreEvery: 5, atMost: 3 },
  coolers: { firstLevel: 4, oneMoreEvery: 6, atMost: 3 },
  puddleCost: 3,
  vending: { firstGain: 10, dwindlesEvery: 2, leastGain: 2, wakes: { firstLevel: 1, oneMoreEvery: 3, atMost: 5 } },
};

export function countOn(level: number, { firstLevel, oneMoreEvery, atMost }: Quota): number {
  return level < firstLevel ? 0 : Math.min(atMost, 1 + Math.floor((level - firstLevel) / oneMoreEvery));
}
