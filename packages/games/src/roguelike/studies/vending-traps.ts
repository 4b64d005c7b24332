import { findRules, ignoreEvents, type Study } from '@out-of-order/engine';
import { arcade, type Level, type RoguelikeState, simulation } from '../arcade.ts';
import { distance, isDeadEnd, MOVES, neighbour } from '../grid.ts';
import { cloneForSearch } from '../night.ts';

const FLOORS_SEARCHED = 20;
const TURNS_TO_GET_AWAY = 8;
const MOVES_AWAY = 3;
const AMPLE_ENERGY = 1000;

/** Uses each vending machine from each side, on a floor with no other machine, and sees whether the player gets out. */
export const vendingTraps: Study<RoguelikeState> = {
  measure({ variant, rules: version, seeds }) {
    const found = findRules(arcade, { variant, rules: version });
    if (!found.valid) throw new RangeError(found.reason);
    const customers: RoguelikeState[] = [];
    for (let seed = 1; seed <= seeds; seed++) {
      const start = arcade.start(found.rules, { seed, daily: false });
      for (let number = 1; number <= FLOORS_SEARCHED; number++) customers.push(...customersOn(start, number));
    }
    const trapped = customers.filter((state) => !canGetAway(state, TURNS_TO_GET_AWAY * state.rules.movesPerTurn));
    const inDeadEnds = customers.filter(({ rules, level, player }) => isDeadEnd(rules, level.walls, player));
    return {
      checks: [
        {
          goal: 'no vending machine shuts in the player who uses it',
          measured: `${trapped.length} of ${customers.length} uses do, and ${inDeadEnds.length} are in a dead end`,
          met: trapped.length === 0,
        },
      ],
    };
  },
};

/** The states in which a player has just used a level's vending machine, as the last move of a turn. */
function customersOn(start: RoguelikeState, number: number): RoguelikeState[] {
  const { rules, seed } = start;
  const level = { ...(simulation.generateLevel(rules, seed, number) as Level), enemies: [] };
  const fronts = Array.from(level.walls.keys()).filter((tile) => level.walls[tile] === 0 && tile !== level.exit);
  return fronts.flatMap((player) =>
    MOVES.filter((move) => neighbour(rules, player, move) === level.vending?.tile).map((move) => {
      const state = cloneForSearch({ ...start, level, player, energy: AMPLE_ENERGY, movesLeft: 1 });
      simulation.step(state, move, ignoreEvents);
      return state;
    }),
  );
}

/** Whether some way of playing takes the player to the lift, or well clear of where they stand. */
function canGetAway(state: RoguelikeState, moves: number, from = state): boolean {
  if (arcade.isOver(state)) return false;
  if (state.level.number > from.level.number || distance(state.rules, from.player, state.player) >= MOVES_AWAY)
    return true;
  return (
    moves > 0 &&
    simulation.legalMoves(state).some((move) => {
      const after = cloneForSearch(state);
      simulation.step(after, move, ignoreEvents);
      return canGetAway(after, moves - 1, from);
    })
  );
}
