import type { Bot } from '@out-of-order/engine';
import { createExpert, type Office } from '@out-of-order/games/printers';

export function createBot(state: Office, seat: number): Bot {
  return createExpert(state, { seat });
}
