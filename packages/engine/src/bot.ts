import type { Game, Variant } from './game.ts';
import { appendInput, type HeldInput } from './input-log.ts';
import { createReplay, type Replay } from './replay.ts';
import { Run } from './run.ts';
import { findRules, type RulesRequest } from './variant.ts';

export const SKILLS = ['idle', 'novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** Chooses the next input for the run whose state it was made with. It never changes that state. */
export type Bot = () => number;

/** One line of a game's balance table: a goal, and what the bots' scores say of it. */
export interface BalanceCheck {
  readonly goal: string;
  readonly measured: string;
  readonly met: boolean;
}

/** Each bot's scores over many seeds, in rising order. */
export type ScoresBySkill = Readonly<Record<Skill, readonly number[]>>;

/** The least score for each medal. Bronze is the novice bot's median, gold 80% of the expert's, and silver halfway. */
export type Medals = Readonly<Record<'bronze' | 'silver' | 'gold', number>>;
export type MedalsByVariant = Readonly<Record<string, Medals>>;

/** A game with what the tools and the conformance suite need to exercise it. */
export interface GameModule<State = unknown> {
  readonly game: Game<State>;
  /** In English, for link previews. */
  readonly title: string;
  /** For a game with more variants than it lists: the ones at its limits, which are tested and measured too. */
  readonly extremeVariants?: readonly string[];
  readonly bots: { idle(state: State): Bot; novice(state: State): Bot; expert(state: State): Bot };
  readonly medals: MedalsByVariant;
  /** What is wrong with a state. Empty for every state that legal inputs can reach. */
  brokenInvariants(state: State): string[];
  checkBalance(scores: ScoresBySkill, variant: string): BalanceCheck[];
  formatScore(score: number): string;
}

export function variantsToTest({ game, extremeVariants = [] }: GameModule): Variant[] {
  return [...game.variants.map(({ name }) => name), ...extremeVariants].map((variant) => {
    const found = findRules(game, { variant });
    if (!found.valid) throw new RangeError(found.reason);
    return found.variant;
  });
}

export function playWithBot<State>(
  module: GameModule<State>,
  skill: Skill,
  request: RulesRequest & { readonly seed: number },
): { readonly replay: Replay; readonly score: number; readonly steps: number } {
  const run = new Run(module.game, request);
  const bot = module.bots[skill](run.state);
  const inputs: HeldInput[] = [];
  while (!run.isOver) {
    const input = bot();
    appendInput(inputs, input);
    run.step(input);
  }
  return { replay: createReplay(run.setup, inputs), score: run.score, steps: run.steps };
}

/** The value that `share` of the sorted values lie below: 0.5 gives the median. */
export function quantile(sorted: readonly number[], share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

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
