// Version 1 was released with no list of mechanics, and with Overtime's figures under `rules.overtime`. Programs read
// them there, and may start a run with figures of their own there, so this file keeps that form alive.
// Nothing else in the project reads it, and later versions need not have it.
import { CLASSIC_1, type ClassicEnemyKind, type ClassicFigures } from './classic.ts';
import type { Size } from './grid.ts';
import type { NightRules } from './night.ts';
import { OVERTIME_1, type OvertimeEnemyKind, type OvertimeFigures, type PerkName } from './overtime.ts';

export interface OvertimeRules extends Pick<OvertimeFigures, 'copiers' | 'coolers'> {
  readonly perks: readonly PerkName[];
  readonly offerEvery: number;
  readonly offerSize: number;
  readonly puddleCost: number;
  readonly vending: Omit<OvertimeFigures['vending'], 'wakesKind' | 'wakingTurns'>;
}

export interface FirstFormFigures {
  /** Even Classic gave the damage of every kind. */
  readonly enemies: { readonly damage: Readonly<Record<ClassicEnemyKind | OvertimeEnemyKind, number>> };
  readonly overtime?: OvertimeRules | undefined;
}

type Rules = NightRules & ClassicFigures & FirstFormFigures;

const { offers, copiers, coolers, puddles, vending } = OVERTIME_1;
const { damage } = OVERTIME_1.enemies as Rules['enemies'];

const FIRST_FIGURES: OvertimeRules = {
  perks: offers.perks,
  offerEvery: offers.every,
  offerSize: offers.size,
  copiers,
  coolers,
  puddleCost: puddles.cost,
  vending,
};

/** Programs may read the damage of any kind. A version's own figures come last, so no other can change its runs. */
export function withEveryDamage<Given extends Pick<NightRules, 'enemies'>>(rules: Given): Given & FirstFormFigures {
  return { ...rules, enemies: { ...rules.enemies, damage: { ...damage, ...rules.enemies.damage } } };
}

export const RELEASED_CLASSIC_1: Omit<Rules, keyof Size> = { ...withEveryDamage(CLASSIC_1), overtime: undefined };
export const RELEASED_OVERTIME_1: Rules & OvertimeFigures = { ...withEveryDamage(OVERTIME_1), overtime: FIRST_FIGURES };

/** Rules in which a program has set `overtime` itself, or which lack a newer figure, are read in the first form. */
export function readFirstForm(rules: Rules): Rules {
  if (!('overtime' in rules) && 'mechanics' in rules) return rules;
  const { mechanics, overtime } = rules as Partial<Rules>;
  const unedited = mechanics?.includes('offers') ? FIRST_FIGURES : undefined;
  if (mechanics && overtime === unedited && 'atLeast' in rules.snacks && 'atLeast' in rules.enemies) return rules;

  const classic = {
    ...CLASSIC_1,
    ...rules,
    snacks: { ...CLASSIC_1.snacks, ...rules.snacks },
    enemies: { ...CLASSIC_1.enemies, ...rules.enemies },
    mechanics: CLASSIC_1.mechanics,
  };
  if (!overtime) return classic;
  const read: Rules & OvertimeFigures = {
    ...OVERTIME_1,
    ...classic,
    mechanics: [...OVERTIME_1.mechanics.filter((name) => !offers.perks.includes(name as PerkName)), ...overtime.perks],
    offers: { perks: overtime.perks, every: overtime.offerEvery, size: overtime.offerSize },
    copiers: overtime.copiers,
    coolers: overtime.coolers,
    puddles: { ...puddles, cost: overtime.puddleCost },
    vending: { ...vending, ...overtime.vending },
  };
  return read;
}
