import { type Bot, cheapest } from '@out-of-order/engine';
import { damageAt } from '../enemies.ts';
import { UP } from '../grid.ts';
import { legalMoves, manoeuvreFor } from '../moves.ts';
import { VENDED } from '../overtime/vending.ts';
import { isTaken, type RoguelikeState } from '../state.ts';
import { choosing, takeTheFirst } from './choosing.ts';
import { createSurveyor } from './survey.ts';

const TEMPTED_WITHIN = 3;

/** Walks to the exit, takes the snacks within three moves, and avoids only a hit on the very next tile. */
export function createNovice(state: RoguelikeState): Bot {
  const surveyor = createSurveyor(state);
  // A tile that it keeps coming back to loses its appeal, so it never dances round a machine for ever.
  const visits = new Map<string, number>();
  const visitsTo = (tile: number): number => visits.get(`${state.level.number} ${tile}`) ?? 0;
  return choosing(state, takeTheFirst, () => {
    const { level, player, movesLeft } = state;
    const { snacks, toExit } = surveyor();
    visits.set(`${level.number} ${player}`, visitsTo(player) + 1);
    const tempting = snacks.filter(
      ({ index, way }) => index !== VENDED && !isTaken(level, index) && way(player) <= TEMPTED_WITHIN,
    );
    const toGoal = cheapest(tempting, ({ way }) => way(player))?.way ?? toExit;
    const choice = cheapest(legalMoves(state), (move) => {
      const tile = manoeuvreFor(state, move)?.to ?? player;
      return toGoal(tile) + Math.max(0, visitsTo(tile) - 1) * 2 + (movesLeft === 1 ? damageAt(state, tile) : 0);
    });
    return choice ?? UP;
  });
}
