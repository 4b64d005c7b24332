// The whole game, as the server and the tools play it.
import type { DescribedGame } from '@out-of-order/engine';
import { arcade, type RoguelikeState, type Rules } from './arcade.ts';
import { puzzles } from './puzzles/game.ts';
import { isPuzzleRules, isPuzzleState, type PuzzleEvent } from './puzzles/state.ts';

export * from './arcade.ts';

type Roguelike = DescribedGame<RoguelikeState, Rules, PuzzleEvent>;

const gameOf = (state: RoguelikeState): Roguelike => (isPuzzleState(state) ? puzzles : arcade);

export const roguelike: Roguelike = {
  ...arcade,
  levels: puzzles.variants,
  hashedEvents: puzzles.hashedEvents,
  start: (rules, run) => (isPuzzleRules(rules) ? puzzles.start(rules, run) : arcade.start(rules, run)),
  allows: (state, input) => gameOf(state).allows(state, input),
  explainRefusal: (state, input, emit) => gameOf(state).explainRefusal?.(state, input, emit),
  step: (state, input, emit) => gameOf(state).step(state, input, emit),
  isOver: (state) => gameOf(state).isOver(state),
  score: (state) => gameOf(state).score(state),
};
