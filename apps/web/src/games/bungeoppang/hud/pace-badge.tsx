import type { Filling, Rules } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { range } from '../../../stage/maths.ts';
import { words } from '../words.ts';

type Pace = keyof typeof words.paces;

const CHEVRONS: Readonly<Record<Pace, number>> = { slow: 1, medium: 2, quick: 3 };

/** Undefined where all fillings cook alike. */
export function paceOf({ pace, fillings }: Rules, filling: Filling): Pace | undefined {
  if (!pace || fillings.length === 1) return undefined;
  const lag = pace.lags[filling];
  return lag === 0 ? 'medium' : lag < 0 ? 'quick' : 'slow';
}

export function PaceBadge({ pace }: { pace: Pace }): JSX.Element {
  const count = CHEVRONS[pace];
  return (
    <span class="pace">
      <svg viewBox={`0 0 ${count * 6 + 3} 12`} aria-hidden="true">
        {range(count).map((chevron) => (
          <path key={chevron} d={`M${chevron * 6 + 2} 2l4 4-4 4`} />
        ))}
      </svg>
      <span>{words.paces[pace]}</span>
    </span>
  );
}
