import { type Bot, createStream, randomItem } from '@out-of-order/engine';
import { openMoves } from '../obstacles.ts';
import type { RoguelikeState } from '../state.ts';

/** Makes random legal moves. */
export function createIdle(state: RoguelikeState): Bot {
  const whims = createStream(state.seed, 'idle bot');
  return () => randomItem(whims, openMoves(state));
}
