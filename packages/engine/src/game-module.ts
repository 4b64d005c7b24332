import type { BalanceCheck, Bot, ScoresBySkill, Skill, Study, Trial } from './bots.ts';
import type { MedalsByVariant } from './description.ts';
import type { Emit } from './events.ts';
import type { BaseRules, DescribedVariant, Game, Variant } from './game.ts';
import { findRules, type RulesRequest } from './game.ts';
import { appendInput, type HeldInput, joinInputs } from './input-log.ts';
import type { Observable } from './observation.ts';
import { type AnyReplay, createReplay, type Replay, replayOf } from './replay.ts';
import { Run } from './run.ts';

/** A game with what the tools and the conformance suite need to exercise it. */
export interface GameModule<State = unknown, Listed extends Variant = Variant> {
  readonly game: Game<State, BaseRules, string, Listed>;
  /** In English, for link previews. */
  readonly title: string;
  /** For a game with more variants than it lists: the ones at its limits, which are tested and measured too. */
  readonly extremeVariants?: readonly string[];
  /** In a team, a bot is told its seat. */
  readonly bots: {
    idle(state: State, seat?: number): Bot;
    novice(state: State, seat?: number): Bot;
    expert(state: State, seat?: number): Bot;
  };
  /** For a game that teams play: the event of a job that was done. Its second argument is the seat that did it. */
  readonly jobEvent?: string;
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

export type DescribedModule<State = unknown> = GameModule<State, DescribedVariant> & Observable<State>;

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
  return { replay: createReplay(run.setup, playOut(run, bot)), score: run.score, steps: run.steps };
}

/** `skills` has one for each seat. */
export function playWithTeam<State>(
  module: GameModule<State>,
  skills: readonly Skill[],
  request: RulesRequest & { readonly seed: number },
  emit?: Emit<string>,
): { readonly replay: AnyReplay; readonly score: number; readonly steps: number } {
  const run = new Run(module.game, { ...request, seats: skills.length });
  const bots = skills.map((skill, seat) => module.bots[skill](run.state, seat));
  const inputs = playOut(run, () => joinInputs(bots.map((bot) => bot())), emit);
  return { replay: replayOf(run.setup, inputs), score: run.score, steps: run.steps };
}

function playOut(run: Run, bot: Bot, emit?: Emit<string>): HeldInput[] {
  const inputs: HeldInput[] = [];
  while (!run.isOver) {
    const input = bot();
    appendInput(inputs, input);
    run.step(input, emit);
  }
  return inputs;
}
