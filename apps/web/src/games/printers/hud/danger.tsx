import { type PrintersEvent, type PrintersState, queueShare } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';

/** The room's edges start to redden at this share of a full queue. */
const DANGER_FROM = 0.4;

export function Danger({ session }: HudProps<PrintersState, PrintersEvent>): JSX.Element | null {
  const danger = useWatched(
    session,
    (state) => Math.round((40 * (queueShare(state) - DANGER_FROM)) / (1 - DANGER_FROM)) / 40,
  ).value;
  return danger > 0 ? <div class="danger illustration" style={{ '--danger': danger }} /> : null;
}
