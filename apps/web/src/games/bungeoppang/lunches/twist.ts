import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { GameClient, HudProps } from '../../../play/game-client.ts';
import type { CustomerParts } from '../hud/customer-button.tsx';
import type { View } from '../mechanics/view.ts';

/** The view of a lunch's own mechanic, with what it adds to the HUD. `State` has that mechanic's figures and piece. */
export interface Twist<State = StallState> {
  readonly view: View;
  /** Fills the bulletin. */
  Notice?(props: HudProps<State, StallEvent>): JSX.Element | null;
  /** What a press on a mould would do, where the twist gives it a meaning. */
  callOn?(state: State, mould: number): string | undefined;
  readonly isOrderHidden?: CustomerParts['isOrderHidden'];
  readonly narrate?: GameClient<StallState, StallEvent>['narrate'];
}
