import type { Office, PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import { DASH, dash as dashMechanic } from '@out-of-order/games/printers';
import { DASH as DASH_ACTION } from '../../input/actions.ts';
import type { Seat } from '../../input/seat.ts';
import type { Controls, SessionView } from '../../play/game-client.ts';
import { steer } from './steering.ts';

export function createControls(session: SessionView<PrintersState, PrintersEvent>, seat: Seat): Controls {
  return {
    handlers: [{ action: DASH_ACTION, run: () => dash(session) }],
    touch: 'stick',
    poll: () => steer(seat, session.diorama.angle.peek()),
  };
}

/** A dash that is not ready is not sent, since it would take the place of a step's direction. */
export function dash(session: Pick<SessionView<Office>, 'watchState' | 'press'>): void {
  const { rules, player } = session.watchState();
  if (rules.mechanics.includes(dashMechanic.name) && player.dashReadyIn === 0) session.press(DASH);
}
