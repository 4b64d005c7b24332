// What the player is told of a position. The floor, its labels, the coach and the screen reader all read it here.
import type { EnemyKind, Forecast, Likelihood, Mark, RoguelikeState } from '@out-of-order/games/roguelike';
import { forecastMoves, forecastSteps, moveCost, puddleCost, readMarks } from '@out-of-order/games/roguelike';

/** What is lost beyond the energy that every move takes. */
export interface Price {
  readonly least: number;
  readonly most: number;
  readonly hemmedIn: Likelihood;
  /** Whether it ends the night. */
  readonly fatal: Likelihood;
}

export interface Sign {
  readonly tile: number;
  /** The move that steps onto it now, or that acts on what is there. */
  readonly move: number | undefined;
  /** What the machines would take from a player who ended a turn on it. */
  readonly threat: number;
  /** Whether its move ends the turn or, with no move, whether this turn can end on it. */
  readonly endsTurn: boolean;
  /** That of its move or, with no move, of ending this turn on it. */
  readonly price: Price;
}

export interface MachineStep {
  readonly kind: EnemyKind;
  readonly from: number;
  readonly to: number;
}

export interface Outlook {
  /** Those with a move come first. */
  readonly signs: readonly Sign[];
  /** Only those that are certain, however this turn is finished. */
  readonly steps: readonly MachineStep[];
}

export const FREE: Price = { least: 0, most: 0, hemmedIn: 'no', fatal: 'no' };

export type OutlookOf = (state: RoguelikeState) => Outlook;

/** A step changes a state in place. This changes with every step. */
export function momentOf({ level, offer }: RoguelikeState): string {
  return `${level.number} ${level.movesMade} ${offer.length}`;
}

/** An outlook is a search, so it is made once for each position. */
export function oncePerPosition(search: OutlookOf): OutlookOf {
  const known = new WeakMap<RoguelikeState, { readonly moment: string; readonly outlook: Outlook }>();
  return (state) => {
    const moment = momentOf(state);
    const last = known.get(state);
    const outlook = last?.moment === moment ? last.outlook : search(state);
    known.set(state, { moment, outlook });
    return outlook;
  };
}

export const outlookOf = oncePerPosition((state) => ({ signs: readSigns(state), steps: readSteps(state) }));

/** Whether a move now costs more than the instructions' figure, so that its price must be in view. */
export function isTired(state: RoguelikeState): boolean {
  return moveCost(state) > state.rules.energyPerMove;
}

export function isFree({ most, fatal }: Price): boolean {
  return most === 0 && fatal === 'no';
}

function readSigns(state: RoguelikeState): Sign[] {
  const forecasts = forecastMoves(state);
  return readMarks(state).map((mark) => {
    const { tile, move, worstDamage: threat } = mark;
    const forecast = forecasts.find((each) => each.move === move);
    const { endsTurn } = forecast ?? mark;
    const price = forecast ? priceOf(state, forecast, forecast.to) : endsTurn ? priceOf(state, mark, tile) : FREE;
    return { tile, move, threat, endsTurn, price };
  });
}

function priceOf(state: RoguelikeState, { damage, worstDamage, hemmedIn, fatal }: Forecast | Mark, to: number): Price {
  const splash = to !== state.player && state.level.puddles.includes(to) ? puddleCost(state) : 0;
  return { least: damage + splash, most: worstDamage + splash, hemmedIn, fatal };
}

function readSteps(state: RoguelikeState): MachineStep[] {
  const steps = forecastSteps(state);
  return state.level.enemies.flatMap(({ kind, tile: from }, index) => {
    const to = steps[index] ?? from;
    return to === from ? [] : { kind, from, to };
  });
}
