import type { JSX } from 'preact';
import { PALETTE } from '../../../stage/palette.ts';
import { ArrowKeys } from '../../../ui/widgets/arrow-keys.tsx';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { DEEP_VIOLET } from '../models/rings.ts';

/** The keys, a finger that drags, or a gamepad's stick: whichever is in hand. */
export function SteeringPicture(): JSX.Element {
  return (
    <>
      <div class="keys-picture for-keys">
        <ArrowKeys />
      </div>
      <Stick class="for-touch">
        <circle cx="24" cy="24" r="8" fill={PALETTE.yellow} />
        <path d="M21 25a3 3 0 0 1 6 0v8l8 2q3 1 2 5l-2 7H23l-7-9q2-4 5 0z" fill={PALETTE.white} stroke-width="2" />
      </Stick>
      <Stick class="for-pad">
        <circle cx="24" cy="24" r="11" fill={PALETTE.slate} />
        <path d="M22 19v10h6" stroke={PALETTE.white} />
      </Stick>
    </>
  );
}

function Stick({ class: device, children }: { class: string; children: JSX.Element[] }): JSX.Element {
  return (
    <span class={`stick-picture ${device}`}>
      <Drawing>
        <circle cx="24" cy="24" r="22" fill={PALETTE.paper} />
        <path d="M21 9l3-3 3 3M21 39l3 3 3-3M9 21l-3 3 3 3M39 21l3 3-3 3" stroke-width="2" />
        <g>{children}</g>
      </Drawing>
    </span>
  );
}

export function InternFace(): JSX.Element {
  return (
    <>
      <circle cx="24" cy="30" r="15" fill="#ffd0a8" />
      <path d="M9 28a15 14 0 0 1 30 0z" fill={DEEP_VIOLET} />
      <path d="M24 14V7Q8 0 8 7t16 0q16-7 16 0T24 7" fill={PALETTE.violet} />
      <path d="M18 33v1M30 33v1M20 39h8" />
    </>
  );
}

export function InternPicture(): JSX.Element {
  return (
    <Drawing>
      <InternFace />
    </Drawing>
  );
}

export function KeepOffPicture(): JSX.Element {
  return (
    <Drawing>
      <circle cx="24" cy="24" r="21" fill={PALETTE.violet} />
      <path d="M16 16l16 16M32 16L16 32" stroke={PALETTE.white} stroke-width="7" />
    </Drawing>
  );
}

export function TickPicture(): JSX.Element {
  return (
    <Drawing>
      <circle cx="24" cy="24" r="21" fill={PALETTE.green} />
      <path d="M14 25l7 7 13-15" stroke-width="5" />
    </Drawing>
  );
}
