import type { BalanceCheck, Bot, ScoresBySkill, Skill, Study, Trial } from './bots.ts';
import type { MedalsByVariant } from './description.ts';
import type { BaseRules, DescribedVariant, Game, Variant } from './game.ts';
import { findRules, type RulesRequest } from './game.ts';
import { appendInput, type HeldInput } from './input-log.ts';
import { createReplay, type Replay } from './replay.ts';
import { Run } from './run.ts';

/** A game with what the tools and the conformance suite need to exercise it. */
export interface GameModule<State = unknown, Listed extends Variant = Variant> {
  readonly game: Game<State, BaseRules, string, Listed>;
  /** In English, for link previews. */
  readonly title: string;
  /** For a game with more variants than it lists: the ones at its limits, which are tested and measured too. */
  readonly extremeVariants?: readonly string[];
  readonly bots: { idle(state: State): Bot; novice(state: State): Bot; expert(state: State): Bot };
  /** Those of version 1. A variant has the medals of every version. */
  readonly medals: MedalsByVariant;
  /** By variant. */
  readonly trials: Readonly<Record<string, readonly Trial<State>[]>>;
  /** By variant. They run on any version, so an earlier one still shows the flaw that a later one mends. */
  readonly studies?: Readonly<Record<string, readonly Study<State>[]>>;
  /** What is wrong with a state. Empty for every state that legal inputs can reach. */
  brokenInvariants(state: State): string[];
  /** `rules` is the version that was played. Left out, it is 1. */
  checkBalance(scores: ScoresBySkill, variant: string, rules?: number): BalanceCheck[];
  /** As the default variant reads its score. */
  formatScore(score: number): string;
}

export type DescribedModule<State = unknown> = GameModule<State, DescribedVariant>;

export function variantsToTest<Listed extends Variant>({
  game,
  extremeVariants = [],
}: GameModule<unknown, Listed>): Listed[] {
  return [...game.variants.map(({ name }) => name), ...extremeVariants].map((variant) => {
    const found = findRules(game, { variant });
    if (!found.valid) throw new RangeError(found.reason);
    return found.variant;
  });
}

export function playWithBot<State>(
  module: GameModule<State>,
  skill: Skill | ((state: State) => Bot),
  request: RulesRequest & { readonly seed: number },
): { readonly replay: Replay; readonly score: number; readonly steps: number } {
  const run = new Run(module.game, request);
  const bot = (typeof skill === 'string' ? module.bots[skill] : skill)(run.state);
  const inputs: HeldInput[] = [];
  while (!run.isOver) {
    const input = bot();
    appendInput(inputs, input);
    run.step(input);
  }
  return { replay: createReplay(run.setup, inputs), score: run.score, steps: run.steps };
}
