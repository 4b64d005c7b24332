import type { DescribedGame, DescribedVariant, EventName } from '@out-of-order/engine';
import type { ClassicEnemyKind, ClassicEvents, ClassicFigures } from './classic.ts';
import { describeClassic, OVERTIME, roguelikeDescription } from './description.ts';
import { type FirstFormFigures, RELEASED_CLASSIC_1, RELEASED_OVERTIME_1, readFirstForm } from './first-form.ts';
import type { Size } from './grid.ts';
import type { AnyMechanic } from './mechanic.ts';
import { chasers, shredder, vacuum } from './mechanics/chasers.ts';
import { cooler, type PuddlePiece, puddles } from './mechanics/cooler.ts';
import { copier } from './mechanics/copier.ts';
import { type OfferPiece, offers } from './mechanics/offers.ts';
import * as perks from './mechanics/perks.ts';
import { type SnackPiece, snacks } from './mechanics/snacks.ts';
import { type VendingPiece, vending } from './mechanics/vending.ts';
import type * as night from './night.ts';
import { isOutOfEnergy } from './night.ts';
import type { OvertimeEnemyKind, OvertimeEvents, OvertimeFigures, PerkName } from './overtime.ts';
import { scoreOf } from './score.ts';
import { createSimulation, type Simulation } from './simulation.ts';
import { DEFAULT_SIZE, parseSize, printSize } from './sizes.ts';

/** A run has the figures of the mechanics that it lists, so Overtime's may be missing. */
export type Rules = night.NightRules & ClassicFigures & Partial<OvertimeFigures> & FirstFormFigures;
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

/** Every mechanic that a version may list. */
export const MECHANICS: readonly AnyMechanic[] = [
  snacks,
  chasers,
  vacuum,
  shredder,
  puddles,
  cooler,
  copier,
  vending,
  offers,
  ...Object.values(perks),
];

export const simulation: Simulation = createSimulation(MECHANICS);
export const { damageAt, legalMoves, manoeuvreFor } = simulation;

const classics = new Map<string, DescribedVariant<Rules>>();

/** Each size is made once, because a short run is verified in little more time than that takes. */
function classic(size: Size): DescribedVariant<Rules> {
  const name = printSize(size);
  const variant = classics.get(name) ?? { ...describeClassic(size), versions: [{ ...RELEASED_CLASSIC_1, ...size }] };
  classics.set(name, variant);
  return variant;
}

const overtime: DescribedVariant<Rules> = { ...OVERTIME, versions: [RELEASED_OVERTIME_1] };

type Roguelike = DescribedGame<RoguelikeState, Rules, RoguelikeEvent>;

export const roguelike: Roguelike = {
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
