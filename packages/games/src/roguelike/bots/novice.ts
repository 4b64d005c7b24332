import { type Bot, cheapest, createStream, randomItem } from '@out-of-order/engine';
import { damageAt, legalMoves, manoeuvreFor, type RoguelikeState } from '../arcade.ts';
import { UP } from '../grid.ts';
import { isTaken } from '../night.ts';
import { choosing, takeTheFirst } from './choosing.ts';
import { createSurveyor } from './survey.ts';

const TEMPTED_WITHIN = 3;

/** Makes random legal moves. */
export function createIdle(state: RoguelikeState): Bot {
  const stream = createStream(state.seed, 'idle bot');
  return choosing(state, takeTheFirst, () => randomItem(stream, legalMoves(state)));
}

/** Walks to the exit, takes the snacks within three moves, and avoids only a hit on the very next tile. */
export function createNovice(state: RoguelikeState): Bot {
  const surveyor = createSurveyor(state);
  // A tile that it keeps coming back to loses its appeal, so it never dances round a machine for ever.
  const visits = new Map<string, number>();
  const visitsTo = (tile: number): number => visits.get(`${state.level.number} ${tile}`) ?? 0;
  return choosing(state, takeTheFirst, () => {
    const { level, player, movesLeft } = state;
    const { treats, toExit } = surveyor();
    visits.set(`${level.number} ${player}`, visitsTo(player) + 1);
    const tempting = treats.filter(
      ({ bit, isRisky, way }) => !isRisky && !isTaken(level, bit) && way(player) <= TEMPTED_WITHIN,
    );
    const toGoal = cheapest(tempting, ({ way }) => way(player))?.way ?? toExit;
    const choice = cheapest(legalMoves(state), (move) => {
      const tile = manoeuvreFor(state, move)?.to ?? player;
      return toGoal(tile) + Math.max(0, visitsTo(tile) - 1) * 2 + (movesLeft === 1 ? damageAt(state, tile) : 0);
    });
    return choice ?? UP;
  });
}
