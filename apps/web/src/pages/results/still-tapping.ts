import { CONFIRM, type Handler, isByGamepad, type Press } from '../../input/actions.ts';
import type { Controls } from '../../play/game-client.ts';

const isStillTapped = ({ isCarriedOver = false }: Press): boolean => isCarriedOver;

/** Handlers that swallow the presses of someone who is still tapping a button of the game, and does not mean to leave. */
export function stillTapping({ handlers }: Controls): Handler[] {
  return [
    ...handlers.map(({ action }) => ({ action, when: isStillTapped })),
    { action: CONFIRM, when: (press) => isByGamepad(press) && isStillTapped(press) },
  ];
}
