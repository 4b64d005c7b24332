// Classic and Overtime, without Career's puzzles.
import type { DescribedGame, DescribedVariant, EventName } from '@out-of-order/engine';
import {
  CLASSIC_2,
  type ClassicEnemyKind,
  type ClassicEvents,
  type ClassicFigures,
  type FairPlayFigures,
} from './classic.ts';
import { describeClassic, OVERTIME, roguelikeDescription } from './description.ts';
import {
  type FirstFormFigures,
  RELEASED_CLASSIC_1,
  RELEASED_OVERTIME_1,
  readFirstForm,
  withEveryDamage,
} from './first-form.ts';
import type { Size } from './grid.ts';
import type { AnyMechanic } from './mechanic.ts';
import { breakFree } from './mechanics/break-free.ts';
import { rations, roster } from './mechanics/budget.ts';
import { chasers, shredder, vacuum } from './mechanics/chasers.ts';
import { cooler, type PuddlePiece, puddles } from './mechanics/cooler.ts';
import { copier } from './mechanics/copier.ts';
import { type FatigueFigures, fatigue } from './mechanics/fatigue.ts';
import { type OfferPiece, offers } from './mechanics/offers.ts';
import * as perks from './mechanics/perks.ts';
import { type SnackPiece, snacks } from './mechanics/snacks.ts';
import { type VendingPiece, vending } from './mechanics/vending.ts';
import type * as night from './night.ts';
import { isOutOfEnergy } from './night.ts';
import {
  OVERTIME_2,
  type OvertimeEnemyKind,
  type OvertimeEvents,
  type OvertimeFigures,
  type PerkName,
} from './overtime.ts';
import { scoreOf } from './score.ts';
import { createSimulation, type Simulation } from './simulation.ts';
import { DEFAULT_SIZE, parseSize, printSize } from './sizes.ts';

/** A run has the figures of the mechanics that it lists, so Overtime's and version 2's may be missing. */
export type Rules = night.NightRules &
  ClassicFigures &
  Partial<OvertimeFigures & FairPlayFigures & FatigueFigures> &
  FirstFormFigures;
export type EnemyKind = ClassicEnemyKind | OvertimeEnemyKind;
export type Enemy = night.Enemy<EnemyKind>;

export interface Level extends night.Level, SnackPiece, PuddlePiece, VendingPiece {
  enemies: readonly Enemy[];
}

export interface RoguelikeState extends night.Night, OfferPiece<PerkName> {
  readonly rules: Rules;
  level: Level;
}

export type RoguelikeEvents = night.NightEvents & ClassicEvents & OvertimeEvents;
export type RoguelikeEvent = EventName<RoguelikeEvents>;

/** Every mechanic that a version of Classic or Overtime may list. */
export const MECHANICS: readonly AnyMechanic[] = [
  snacks,
  rations,
  chasers,
  roster,
  breakFree,
  vacuum,
  shredder,
  puddles,
  cooler,
  copier,
  vending,
  fatigue,
  offers,
  ...Object.values(perks),
];

export const simulation: Simulation = createSimulation(MECHANICS);
export const { damageAt, legalMoves, manoeuvreFor } = simulation;

const CLASSICS = [RELEASED_CLASSIC_1, withEveryDamage(CLASSIC_2)];
const classics = new Map<string, DescribedVariant<Rules>>();

/** Each size is made once, because a short run is verified in little more time than that takes. */
function classic(size: Size): DescribedVariant<Rules> {
  const name = printSize(size);
  const variant = classics.get(name) ?? {
    ...describeClassic(size),
    versions: CLASSICS.map((rules) => ({ ...rules, ...size })),
  };
  classics.set(name, variant);
  return variant;
}

const overtime: DescribedVariant<Rules> = { ...OVERTIME, versions: [RELEASED_OVERTIME_1, withEveryDamage(OVERTIME_2)] };

type Roguelike = DescribedGame<RoguelikeState, Rules, RoguelikeEvent>;

export const arcade: Roguelike = {
  id: roguelikeDescription.id,
  pace: roguelikeDescription.pace,
  variants: [classic(DEFAULT_SIZE), overtime],
  hashedEvents: [
    'player-moved',
    'snack-taken',
    'enemy-attacked',
    'enemy-moved',
    'enemy-sidestepped',
    'enemy-stayed',
    'turn-passed',
    'level-reached',
    'energy-ran-out',
    'perk-taken',
    'perk-used',
    'enemy-woken',
    'puddle-splashed',
    'machine-vended',
    'broke-free',
  ],

  parseVariant(spelling) {
    if (spelling === overtime.name) return { valid: true, variant: overtime };
    const parsed = parseSize(spelling);
    return parsed.valid ? { valid: true, variant: classic(parsed.size) } : parsed;
  },

  start: (rules, { seed }) => simulation.start(readFirstForm(rules), seed) as RoguelikeState,
  allows: simulation.allows,
  explainRefusal: simulation.explainRefusal as Roguelike['step'],
  step: simulation.step as Roguelike['step'],
  isOver: isOutOfEnergy,
  score: scoreOf,
};
