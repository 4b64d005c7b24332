import type { Rules, StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { donenessOf } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { star } from '../../../office/effects.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { cos, lerp, range, sin, TAU } from '../../../stage/maths.ts';
import { CAMERA_PITCH } from '../layout.ts';

interface Props extends HudProps<StallState, StallEvent> {
  readonly index: number;
  readonly windows: Rules['windows'];
  /** Plain batter has no moment to wait for. It can only burn. */
  readonly isPlain: boolean;
}

/** The ring is an ellipse, as a circle on the griddle is seen. */
const RADIUS: Vec2 = [46, 46 * sin(CAMERA_PITCH)];
const SAW_FROM = 0.78;
const STAR = star(5, 2.6, 6)
  .map(([x, y]) => `${x},${-y}`)
  .join(' ');

/** Clockwise from the bottom, so that the perfect moment is at the top. */
function pointAt(share: number, scale = 1): string {
  return `${(-sin(share * TAU) * RADIUS[0] * scale).toFixed(1)} ${(cos(share * TAU) * RADIUS[1] * scale).toFixed(1)}`;
}

function arc(from: number, to: number, jag = 0): string {
  const points = Math.ceil((to - from) * 60);
  return `M${range(points + 1)
    .map((point) => pointAt(lerp(from, to, point / points), 1 + (point % 2 ? jag : -jag)))
    .join('L')}`;
}

/** Each window has a shape of its own: dots are too early, the fat arc with a star is perfect, and a saw is burning. */
export function TimingRing({ session, index, windows, isPlain }: Props): JSX.Element {
  const shareOf = (steps: number): number => steps / windows.burntAt;
  const knob = useWatched(
    session,
    ({ moulds, rules }) =>
      `translate(${pointAt((moulds[index] ? donenessOf(moulds[index]) : 0) / rules.windows.burntAt)})`,
  );
  const [done, perfect, late] = [shareOf(windows.doneAt), shareOf(windows.perfectAt), shareOf(windows.lateAt)];

  return (
    <svg class="ring" viewBox="-50 -40 100 80" aria-hidden="true">
      <path class="track" d={arc(0, 1)} />
      <path class="early" d={arc(0, isPlain ? SAW_FROM : done)} />
      <path class="burning" d={arc(SAW_FROM, 0.99, 0.05)} />
      {!isPlain && (
        <>
          <path class="done" d={arc(done, SAW_FROM)} />
          <path class="perfect edge" d={arc(perfect, late)} />
          <path class="perfect" d={arc(perfect, late)} />
          <polygon points={STAR} transform={`translate(${pointAt((perfect + late) / 2)})`} />
        </>
      )}
      <circle r="4.6" transform={knob} />
    </svg>
  );
}
