import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HudProps } from '../../../play/game-client.ts';
import { useActions } from '../../../ui/use-input.tsx';
import { LOOK_AROUND } from '../actions.ts';
import { describeSurroundings } from '../describe.ts';
import { usePosition } from './use-position.ts';

interface Props extends HudProps<RoguelikeState, RoguelikeEvent> {
  describe?(state: RoguelikeState): string;
}

/** Spoken by a screen reader after every move, and again when asked. */
export function Surroundings({ session, describe = describeSurroundings }: Props): JSX.Element {
  const state = usePosition(session);
  const [looks, setLooks] = useState(0);
  useActions([{ action: LOOK_AROUND, run: () => setLooks(looks + 1) }]);
  return (
    <div class="unseen surroundings" aria-live="polite">
      {state.offer.length === 0 && <p key={looks}>{describe(state)}</p>}
    </div>
  );
}
