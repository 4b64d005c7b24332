// The versions of Overtime. A released one never changes.
import { CLASSIC_1, CLASSIC_2, type ClassicFigures, type FairPlayFigures } from './classic.ts';
import { defineRules } from './mechanic.ts';
import { breakFree } from './mechanics/break-free.ts';
import { rations, roster } from './mechanics/budget.ts';
import { chasers, shredder, vacuum } from './mechanics/chasers.ts';
import {
  type CoolerEvents,
  type CoolerFigures,
  cooler,
  type PuddleEvents,
  type PuddleFigures,
  puddles,
} from './mechanics/cooler.ts';
import { type CopierEvents, type CopierFigures, copier } from './mechanics/copier.ts';
import { type FatigueFigures, fatigue } from './mechanics/fatigue.ts';
import { type OfferEvents, type OfferFigures, offers } from './mechanics/offers.ts';
import * as perk from './mechanics/perks.ts';
import { snacks } from './mechanics/snacks.ts';
import { type VendingEvents, type VendingFigures, vending } from './mechanics/vending.ts';
import type { NightRules } from './night.ts';

export type OvertimeEnemyKind = 'cooler' | 'copier';
export type OvertimeFigures = PuddleFigures &
  CoolerFigures &
  CopierFigures &
  VendingFigures &
  OfferFigures<PerkName> &
  perk.PerkFigures;
export type OvertimeEvents = PuddleEvents & CoolerEvents & CopierEvents & VendingEvents & OfferEvents & perk.PerkEvents;

const PERKS_1 = [
  perk.swap,
  perk.shove,
  perk.staticShock,
  perk.vault,
  perk.longArms,
  perk.ledge,
  perk.headStart,
  perk.glide,
  perk.sugarRush,
  perk.crumbs,
  perk.wellies,
  perk.cover,
] as const;

export type PerkName =
  | 'swap'
  | 'shove'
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

export const OVERTIME_1: NightRules & ClassicFigures & OvertimeFigures = defineRules(
  // The vending machine comes before the perks, so that a player who can vault still uses it first.
  [puddles, snacks, chasers, vacuum, shredder, cooler, vending, copier, offers, ...PERKS_1],
  {
    ...CLASSIC_1,
    rows: 8,
    columns: 8,
    enemies: { ...CLASSIC_1.enemies, damage: { ...CLASSIC_1.enemies.damage, cooler: 3, copier: 7 } },
    puddles: { cost: 3, freeWith: ['wellies'] },
    coolers: { firstLevel: 4, oneMoreEvery: 6, atMost: 3 },
    copiers: { firstLevel: 3, oneMoreEvery: 5, atMost: 3 },
    vending: {
      firstGain: 10,
      dwindlesEvery: 2,
      leastGain: 2,
      wakes: { firstLevel: 1, oneMoreEvery: 3, atMost: 5 },
      wakesKind: 'vacuum',
      wakingTurns: 1,
    },
    offers: { perks: PERKS_1.map(({ name }) => name as PerkName), every: 2, size: 3 },
    swap: { stunsFor: 1, kinds: ['vacuum'] },
    shove: { stunsFor: 1 },
    static: { stunsFor: 3 },
    headStart: { extraMoves: 2 },
    glide: { onMove: 2, extraMoves: 1 },
    sugarRush: { extraMoves: 1 },
    crumbs: { reach: 2, stunsFor: 2 },
    wellies: { extraMoves: 1 },
    cover: { damagePercent: 50 },
  },
);

export const OVERTIME_2: NightRules & ClassicFigures & FairPlayFigures & OvertimeFigures & FatigueFigures = defineRules(
  [
    fatigue,
    puddles,
    snacks,
    rations,
    chasers,
    vacuum,
    shredder,
    cooler,
    roster,
    vending,
    copier,
    breakFree,
    offers,
    ...PERKS_1,
  ],
  {
    ...OVERTIME_1,
    ...CLASSIC_2,
    enemies: { ...OVERTIME_1.enemies, divisor: 44, exitClearance: 2, mix: CLASSIC_2.enemies.mix },
    rations: { columnWeight: 3, dwindlesAfter: 5, breaksEvenAt: 11, divisor: 24 },
    fatigue: { firstLevel: 15, oneMoreEvery: 3, atMost: 3 },
    static: { stunsFor: 4, onTouch: true },
    headStart: { extraMoves: 4 },
    sugarRush: { extraMoves: 3 },
    crumbs: { reach: 4, stunsFor: 3 },
    wellies: { extraMoves: 2 },
    cover: { damagePercent: 20, byEdges: true },
  },
);
