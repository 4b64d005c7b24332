import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { CLICK, leastWanted } from '@out-of-order/games/bungeoppang';
import { keyOf } from '../../input/bindings.ts';
import type { PadButton, PadPress } from '../../input/gamepad.ts';
import { gamepads } from '../../input/gamepad.ts';
import { isForTheGame } from '../../input/keys.ts';
import type { Controls, SessionView } from '../../play/game-client.ts';
import { KEYS } from './bindings.ts';

const FILLING_BUTTONS: readonly (PadButton | undefined)[] = ['west', 'north', 'back'];

/** The keyboard, and a gamepad's shortcuts. The pointer and the stick have the HUD's buttons. */
export function createControls(session: SessionView<StallState, StallEvent>): Controls {
  const bin = (): void => session.press(CLICK.bag + Math.max(0, leastWanted(session.watchState())));

  function onKey(event: KeyboardEvent): void {
    if (event.repeat || !isForTheGame(event)) return;
    for (const kind of ['customer', 'mould', 'filling'] as const) {
      const index = KEYS[kind].findIndex((binding) => keyOf(binding) === event.code);
      if (index >= 0) session.press(CLICK[kind] + index);
    }
    if (keyOf(KEYS.bag[0]) === event.code) bin();
  }

  function onPad({ button }: PadPress): void {
    if (FILLING_BUTTONS.includes(button)) session.press(CLICK.filling + FILLING_BUTTONS.indexOf(button));
    if (button === 'shoulder') bin();
  }

  return {
    attach(_surface, signal) {
      addEventListener('keydown', onKey, { signal });
      gamepads.onPress(onPad, signal);
    },
  };
}
