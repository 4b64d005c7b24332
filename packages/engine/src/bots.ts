// Bots, and how their scores are held against a game's balance goals.

import { STEPS_PER_SECOND } from './time.ts';

export const SKILLS = ['idle', 'novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** Chooses the next input for the run whose state it was made with. It never changes that state. */
export type Bot = () => number;

/** Of equally cheap items, the first. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < bestCost) {
      best = item;
      bestCost = cost;
    }
  }
  return best;
}

/** One line of a game's balance table: a goal, and what the bots' scores say of it. */
export interface BalanceCheck {
  readonly goal: string;
  readonly measured: string;
  readonly met: boolean;
}

/** Each bot's scores over many seeds, in rising order. */
export type ScoresBySkill = Readonly<Record<Skill, readonly number[]>>;

/** An expert who goes without something, or who always takes it, to be set against the one who chooses freely. */
export interface Trial<State> {
  readonly kind: 'without' | 'forcing';
  readonly name: string;
  createBot(state: State): Bot;
}

/** The value that `share` of the sorted values lie below: 0.5 gives the median. */
export function quantile(sorted: readonly number[], share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function checkSkillPays({ novice, expert }: ScoresBySkill, least: number): BalanceCheck {
  const ratio = quantile(expert, 0.5) / quantile(novice, 0.5);
  return {
    goal: `expert median is at least ${least} times the novice's`,
    measured: `${ratio.toFixed(2)} times`,
    met: ratio >= least,
  };
}

const MOST_IDLE_SECONDS = 4;

/** `longest` is the most steps in a row for which a level's expert had nothing useful to do. */
export function checkKeptBusy(longest: number): BalanceCheck {
  return {
    goal: `the expert is never idle for more than ${MOST_IDLE_SECONDS} s`,
    measured: `${(longest / STEPS_PER_SECOND).toFixed(1)} s`,
    met: longest <= MOST_IDLE_SECONDS * STEPS_PER_SECOND,
  };
}

/** One version of one variant, as a study is given it. */
export interface Studied<State> {
  readonly variant: string;
  readonly rules: number;
  /** How many seeds the three bots played, counting from 1. A study of many bots plays a share of them. */
  readonly seeds: number;
  readonly scores: ScoresBySkill;
  /** A bot's scores on the first `count` seeds, in rising order. */
  scoresOf(createBot: (state: State) => Bot, count: number): number[];
}

export interface Findings {
  /** More rows for the table of bots: each one's scores in rising order, by its name. */
  readonly bots?: Readonly<Record<string, readonly number[]>>;
  readonly checks: readonly BalanceCheck[];
}

/** Measures what the three bots' scores cannot show, such as how tense a run is, or whether a cheap trick wins. */
export interface Study<State> {
  measure(studied: Studied<State>): Findings;
}
