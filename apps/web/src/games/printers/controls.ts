import type { Office, Player } from '@out-of-order/games/printers';
import { DASH, dash as dashMechanic } from '@out-of-order/games/printers';
import { DASH as DASH_ACTION } from '../../input/actions.ts';
import type { Seat } from '../../input/seat.ts';
import type { Controls, SeatSession } from '../../play/game-client.ts';
import { steer } from './steering.ts';

export function createControls(session: SeatSession<Office>, seat: Seat): Controls {
  return {
    handlers: [{ action: DASH_ACTION, run: () => dash(session) }],
    touch: 'stick',
    poll: () => steer(seat, session.diorama.angle.peek()),
  };
}

/** A dash that is not ready is not sent, since it would take the place of a step's direction. */
export function dash(session: Omit<SeatSession<Office>, 'diorama'>): void {
  const state = session.watchState();
  const isReady = ownPlayer(session, state).dashReadyIn === 0;
  if (isReady && state.rules.mechanics.includes(dashMechanic.name)) session.press(DASH);
}

export function ownPlayer({ ownSeat = 0 }: Pick<SeatSession<Office>, 'ownSeat'>, { players, player }: Office): Player {
  return players[ownSeat] ?? player;
}
