import type { Bot } from '@out-of-order/engine';
import { createStream, randomItem } from '@out-of-order/engine';
import { legalMoves } from '../moves.ts';
import type { RoguelikeState } from '../state.ts';
import { choosing, takeTheFirst } from './choosing.ts';

/** Makes random legal moves. */
export function createIdle(state: RoguelikeState): Bot {
  const whims = createStream(state.seed, 'idle bot');
  return choosing(state, takeTheFirst, () => randomItem(whims, legalMoves(state)));
}
