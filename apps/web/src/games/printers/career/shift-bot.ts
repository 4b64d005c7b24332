import { createShiftExpert, type Office, type Shifts } from '@out-of-order/games/printers';
import type { TeamBots } from '../../../play/game-client.ts';

export function botsFor({ mechanics }: Shifts): TeamBots<Office> {
  return { createBot: (state, seat) => createShiftExpert(state, { mechanics, seat }) };
}
