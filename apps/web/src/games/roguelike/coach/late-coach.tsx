import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useLoaded } from '../../../ui/hooks.ts';

/** Only a newcomer hears the coach, and only after a first move, so it is fetched then. The game goes on without it. */
export function LateCoach({ session }: HudProps<RoguelikeState, RoguelikeEvent>): JSX.Element | null {
  const loading = useLoaded(() => import('./coach.tsx'), []);
  return loading.status === 'loaded' ? <loading.value.Coach session={session} /> : null;
}
