import type { PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import { DASH, DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/printers';
import { keyOf, MOVEMENT } from '../../input/bindings.ts';
import { createDirectionControls } from '../../input/direction-controls.ts';
import { gamepads } from '../../input/gamepad.ts';
import { isForTheGame } from '../../input/keys.ts';
import type { Controls, SessionView } from '../../play/game-client.ts';

export function createControls(session: SessionView<PrintersState, PrintersEvent>): Controls {
  const steering = createDirectionControls(
    (x, y) => (x < 0 ? LEFT : x > 0 ? RIGHT : 0) | (y < 0 ? UP : y > 0 ? DOWN : 0),
  );
  return {
    ...steering,
    attach(surface, signal) {
      steering.attach(surface, signal);
      gamepads.onPress(({ button }) => (button === 'confirm' || button === 'shoulder') && dash(session), signal);
      addEventListener(
        'keydown',
        (event) => event.code === keyOf(MOVEMENT.action) && !event.repeat && isForTheGame(event) && dash(session),
        { signal },
      );
    },
  };
}

/** A dash that is not ready is not sent, since it would take the place of a step's direction. */
export function dash(session: SessionView<PrintersState, PrintersEvent>): void {
  if (session.watchState().overtime?.dashReadyIn === 0) session.press(DASH);
}
