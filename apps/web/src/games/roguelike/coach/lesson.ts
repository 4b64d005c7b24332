// What a newcomer most needs to hear in a position.
import { cheapest } from '@out-of-order/engine';
import type { RoguelikeState, SnackKind } from '@out-of-order/games/roguelike';
import { createExpert, distance, isTaken, moveCost } from '@out-of-order/games/roguelike';
import { wayTo } from '../moves.ts';
import { isFree, outlookOf, type Sign } from '../outlook.ts';

export interface Goal {
  readonly thing: SnackKind | 'exit';
  readonly tile: number;
}

/** The coach either names the move to make, or points at a goal. */
export type Lesson =
  | { readonly topic: 'move' | 'skull' | 'red' | 'takeHit' | 'slipPast'; readonly move: number }
  | { readonly topic: 'goal' | 'turns' | 'steps'; readonly goal: Goal };

/** Each of a floor's opening topics lasts this many moves. */
const MOVES_EACH = 3;
/** This near a machine, a newcomer who only shuns the red tiles dances with it until her energy is gone. */
const CLOSE_QUARTERS = 3;

export function lessonFor(state: RoguelikeState): Lesson | undefined {
  const { rules, level, player } = state;
  const { signs, steps } = outlookOf(state);
  const arrows = signs.filter(({ move }) => move !== undefined);
  if (arrows.length === 0) return undefined;
  if (level.enemies.some(({ tile }) => distance(rules, tile, player) <= CLOSE_QUARTERS)) return wayPast(state, arrows);

  const goal = goalOf(state);
  const stage = Math.floor(level.movesMade / MOVES_EACH);
  if (level.number === 1 && stage === 0) {
    const way = wayTo(state, goal.tile);
    const move = cheapest(arrows, ({ tile }) => way(tile))?.move;
    if (move) return { topic: 'move', move };
  }
  if (level.enemies.length > 0 && stage === 0) return { topic: 'turns', goal };
  return { topic: steps.length > 0 && stage === 1 ? 'steps' : 'goal', goal };
}

/** The expert's move, and the reason for it. */
function wayPast(state: RoguelikeState, arrows: readonly Sign[]): Lesson | undefined {
  const move = createExpert(state)();
  const price = arrows.find((arrow) => arrow.move === move)?.price;
  if (price?.fatal !== 'no') return undefined;
  if (arrows.some((arrow) => arrow.price.fatal !== 'no')) return { topic: 'skull', move };
  if (!isFree(price)) return { topic: 'takeHit', move };
  return { topic: arrows.every((arrow) => isFree(arrow.price)) ? 'slipPast' : 'red', move };
}

/** The nearest snack that is within her strength and pays for the detour, or else the exit. */
function goalOf(state: RoguelikeState): Goal {
  const { rules, level, player, energy } = state;
  const toExit = wayTo(state, level.exit);
  const worthwhile = level.snacks
    .filter((_, index) => !isTaken(level, index))
    .map((snack) => ({ ...snack, away: wayTo(state, snack.tile)(player) }))
    .filter(({ kind, tile, away }) => {
      const detour = away + toExit(tile) - toExit(player);
      return away * moveCost(state) < energy && detour * moveCost(state) < rules.snacks.gain[kind];
    });
  const snack = cheapest(worthwhile, ({ away }) => away);
  return snack ? { thing: snack.kind, tile: snack.tile } : { thing: 'exit', tile: level.exit };
}
