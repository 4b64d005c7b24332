// Bundled, and run in other JavaScript engines.
import { verify } from '@out-of-order/engine';
import { GAMES } from '../registry.ts';

export const verifyAll = (replays) => replays.map((replay) => verify(GAMES, replay));
