import type { Game, Variant } from '@out-of-order/engine';
import { describeClassic, OVERTIME, roguelikeDescription } from './description.ts';
import { generateLevel } from './generate.ts';
import { MOVES, neighbour } from './grid.ts';
import { manoeuvreFor } from './moves.ts';
import { obstacleAt } from './obstacles.ts';
import { CHOOSE, choose, isChoice } from './overtime/offers.ts';
import { CLASSIC_1, OVERTIME_1, type Rules, type Size, startingEnergy } from './rules.ts';
import { scoreOf } from './score.ts';
import { DEFAULT_SIZE, parseSize } from './sizes.ts';
import { isSpent, type RoguelikeEvent, type RoguelikeState } from './state.ts';
import { playMove } from './turn.ts';

function classic(size: Size): Variant<Rules> {
  return { ...describeClassic(size), versions: [{ ...CLASSIC_1, ...size }] };
}

const overtime: Variant<Rules> = { ...OVERTIME, versions: [OVERTIME_1] };

export const roguelike: Game<RoguelikeState, Rules, RoguelikeEvent> = {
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

  start(rules, { seed }) {
    const level = generateLevel(rules, seed, 1);
    return {
      rules,
      seed,
      level,
      player: level.start,
      energy: startingEnergy(rules),
      movesLeft: rules.movesPerTurn,
      perks: [],
      offer: [],
    };
  },

  allows: (state, input) =>
    state.offer.length > 0 ? isChoice(state, input) : manoeuvreFor(state, input) !== undefined,

  explainRefusal({ rules, level, player, offer }, input, emit) {
    const obstacle = obstacleAt(level, neighbour(rules, player, input));
    if (obstacle && MOVES.includes(input) && offer.length === 0) emit(`blocked-by-${obstacle}`, input);
  },

  step: (state, input, emit) => (input >= CHOOSE ? choose : playMove)(state, input, emit),
  isOver: isSpent,
  score: scoreOf,
};
