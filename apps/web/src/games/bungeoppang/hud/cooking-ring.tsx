import type { StallEvent, StallState, Timing } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { cos, range, sin, TAU } from '../../../stage/maths.ts';
import { shareToBurnt, shareToGolden } from '../cooking.ts';
import { CAMERA_PITCH } from '../layout.ts';

/** The ring is an ellipse, as a circle on the griddle is seen. */
const RADIUS: Vec2 = [46, 46 * sin(CAMERA_PITCH)];
const POINTS = 60;

/** Clockwise from the top. */
function loop(jag: number): string {
  const points = range(POINTS + 1).map((point) => {
    const [angle, scale] = [(point / POINTS) * TAU, 1 + (point % 2 ? jag : -jag)];
    return `${(sin(angle) * RADIUS[0] * scale).toFixed(1)} ${(-cos(angle) * RADIUS[1] * scale).toFixed(1)}`;
  });
  return `M${points.join('L')}`;
}

const [SMOOTH, SAW] = [loop(0), loop(0.04)];

interface Props extends HudProps<StallState, StallEvent> {
  readonly index: number;
  readonly timing: Timing;
}

/** It fills as a side cooks, and closes as the bread turns golden. After that it is a saw, which runs out as it burns. */
export function CookingRing({ session, index, timing }: Props): JSX.Element {
  const dashes = useWatched(session, ({ moulds, rules }) => {
    const mould = moulds[index];
    return mould && `${(shareToGolden(rules, mould) - shareToBurnt(rules, mould)).toFixed(3)} 2`;
  });
  const path = timing === 'late' ? SAW : SMOOTH;
  return (
    <svg class="ring" data-timing={timing} viewBox="-50 -40 100 80" aria-hidden="true">
      <path class="edge" d={path} pathLength={1} stroke-dasharray={dashes} />
      <path d={path} pathLength={1} stroke-dasharray={dashes} />
    </svg>
  );
}
