import type { JSX } from 'preact';
import { words } from '../words.ts';

interface Props {
  readonly label: string;
  /** From 0 to 1, evenly spaced over the run. */
  readonly samples: readonly number[];
  /** What the right end of the axis says. */
  readonly end: string;
}

export function RunChart({ label, samples, end }: Props): JSX.Element {
  const line = samples
    .map((value, index) => `${((100 * index) / (samples.length - 1)).toFixed(2)},${(100 - 100 * value).toFixed(1)}`)
    .join(' ');
  return (
    <figure class="run-chart">
      <figcaption class="caption">{label}</figcaption>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={words.chartOf(label, Math.floor(100 * Math.max(...samples)))}
      >
        <path class="limit" d="M0 0H100" />
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <div class="axis" aria-hidden="true">
        <span>{words.chartStart}</span>
        <span>{end}</span>
      </div>
    </figure>
  );
}
