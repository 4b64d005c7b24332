import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { CLICK, leastWanted } from '@out-of-order/games/bungeoppang';
import type { Controls, SessionView } from '../../play/game-client.ts';
import { isForTheGame } from '../../play/input/keys.ts';

/** By position. They lie on the keyboard as the stall does: customers, two rows of moulds, then the fillings. */
export const KEYS = {
  customer: ['Digit1', 'Digit2', 'Digit3', 'Digit4'],
  mould: ['KeyQ', 'KeyW', 'KeyE', 'KeyR', 'KeyA', 'KeyS', 'KeyD', 'KeyF'],
  filling: ['KeyZ', 'KeyX', 'KeyC'],
} as const;

const INPUTS_BY_KEY = new Map<string, number>(
  (['customer', 'mould', 'filling'] as const).flatMap((kind) =>
    KEYS[kind].map((code, index) => [code, CLICK[kind] + index] as const),
  ),
);

/** The keyboard. The pointer has the HUD's buttons. */
export function createControls(session: SessionView<StallState, StallEvent>): Controls {
  function onKey(event: KeyboardEvent): void {
    if (event.repeat || !isForTheGame(event)) return;
    const bins = event.code === 'Backspace';
    const input = bins ? CLICK.bag + Math.max(0, leastWanted(session.watchState())) : INPUTS_BY_KEY.get(event.code);
    if (input !== undefined) session.press(input);
  }
  return { attach: (_surface, signal) => addEventListener('keydown', onKey, { signal }) };
}
