import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { CLICK, leastWanted } from '@out-of-order/games/bungeoppang';
import type { Controls, SessionView } from '../../play/game-client.ts';
import { ACTIONS, THROW_AWAY } from './actions.ts';

/** The keyboard, and a gamepad's shortcuts. The pointer and the stick have the HUD's buttons. */
export function createControls(session: SessionView<StallState, StallEvent>): Controls {
  const clicks = (['customer', 'mould', 'filling'] as const).flatMap((kind) =>
    ACTIONS[kind].map((action, index) => ({ action, run: () => session.press(CLICK[kind] + index) })),
  );
  const throwAway = (): void => session.press(CLICK.bag + Math.max(0, leastWanted(session.watchState())));
  return { handlers: [...clicks, { action: THROW_AWAY, run: throwAway }] };
}
