import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { SessionView } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { momentOf } from '../outlook.ts';

/** The state, for a component that is drawn again after each step and not on every frame. */
export function usePosition(session: SessionView<RoguelikeState, RoguelikeEvent>): RoguelikeState {
  useWatched(session, momentOf).value;
  return useWatched(session, (state) => state).value;
}
