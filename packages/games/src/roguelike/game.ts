import type { Game, Variant } from '@out-of-order/engine';
import { generateLevel } from './generate.ts';
import { MOVES, neighbour } from './grid.ts';
import { type Obstacle, obstacleAt } from './obstacles.ts';
import { CLASSIC_1, type Rules, type Size, startingEnergy } from './rules.ts';
import { scoreOf } from './score.ts';
import { DEFAULT_SIZE, parseSize, printSize } from './sizes.ts';
import { isSpent, type RoguelikeEvent, type RoguelikeState } from './state.ts';
import { playMove } from './turn.ts';

function classic(size: Size): Variant<Rules> {
  const name = printSize(size);
  return { name, versions: [{ ...CLASSIC_1, ...size }], hasDaily: name === printSize(DEFAULT_SIZE) };
}

function obstacleTo({ rules, level, player }: RoguelikeState, move: number): Obstacle | undefined {
  return obstacleAt(level, neighbour(rules, player, move));
}

export const roguelike: Game<RoguelikeState, Rules, RoguelikeEvent> = {
  id: 'roguelike',
  pace: 'turn-based',
  variants: [classic(DEFAULT_SIZE)],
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
  ],

  parseVariant(spelling) {
    const parsed = parseSize(spelling);
    return parsed.valid ? { valid: true, variant: classic(parsed.size) } : parsed;
  },

  start(rules, { seed }) {
    const level = generateLevel(rules, seed, 1);
    return { rules, seed, level, player: level.start, energy: startingEnergy(rules), movesLeft: rules.movesPerTurn };
  },

  allows: (state, input) => !obstacleTo(state, input),

  explainRefusal(state, input, emit) {
    const obstacle = obstacleTo(state, input);
    if (obstacle && MOVES.includes(input)) emit(`blocked-by-${obstacle}`, input);
  },

  step: playMove,
  isOver: isSpent,
  score: scoreOf,
};
