import type { JSX } from 'preact';
import { highest } from '../../stage/maths.ts';

interface Props {
  readonly label: string;
  /** Evenly spaced over the run. */
  readonly samples: readonly number[];
  /** The value at which a dashed line is drawn. */
  readonly line: number | undefined;
  /** How far along the run, from 0 to 1, the moment to look at is. */
  readonly mark?: number | undefined;
  /** What the chart shows, for those who cannot see it. */
  readonly description: string;
  /** What the two ends of the axis say. */
  readonly axis: readonly [from: string, to: string];
}

export function RunChart({ label, samples, line, mark, description, axis }: Props): JSX.Element {
  const top = Math.max(highest(samples), line ?? 0) || 1;
  const heightOf = (value: number): string => (100 - (100 * Math.max(0, value)) / top).toFixed(1);
  const points = samples
    .map((value, index) => `${((100 * index) / (samples.length - 1)).toFixed(2)},${heightOf(value)}`)
    .join(' ');

  return (
    <figure class="run-chart">
      <figcaption class="caption">{label}</figcaption>
      <svg class="illustration" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={description}>
        <polygon points={`0,100 ${points} 100,100`} />
        {line !== undefined && <path class="limit" d={`M0 ${heightOf(line)}H100`} />}
        <polyline points={points} />
        {mark !== undefined && <path class="mark" d={`M${(100 * mark).toFixed(2)} 0V100`} />}
      </svg>
      <div class="axis" aria-hidden="true">
        <span>{axis[0]}</span>
        <span>{axis[1]}</span>
      </div>
    </figure>
  );
}
