// A program with a game of its own, written to the first release's types. It is never run: the type check fails if one
// of those types gains a required member.
import { findGame, findRules, type Game, type GameModule, playWithBot, Run, verify } from '@out-of-order/engine';

interface Count {
  total: number;
}

const game: Game<Count> = {
  id: 'count',
  pace: 'real-time',
  variants: [{ name: 'short', versions: [{ stepCap: 5 }], hasDaily: false }],
  hashedEvents: [],
  start: () => ({ total: 0 }),
  allows: () => true,
  step(state, input) {
    state.total += input;
  },
  isOver: () => false,
  score: ({ total }) => total,
};

const module: GameModule<Count> = {
  game,
  title: 'Count',
  bots: { idle: () => () => 0, novice: () => () => 1, expert: () => () => 2 },
  medals: {},
  trials: {},
  brokenInvariants: () => [],
  checkBalance: () => [],
  formatScore: String,
};

const request = { variant: 'short', seed: 1 };
findGame([game], game.id);
findRules(game, request);
new Run(game, request).step(1);
verify([game], playWithBot(module, 'expert', request).replay);
