import type { Pace } from '@out-of-order/engine';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../language/numbers.ts';
import { formatLength } from '../../language/run-length.ts';
import { words } from '../../language/words.ts';
import type { Playback } from '../../play/playback.ts';
import type { Timeline } from '../../play/timeline.ts';
import { highest, range } from '../../stage/maths.ts';

const MOST_POINTS = 400;
/** While a real-time run plays, one step is a fraction of a pixel, and not worth a change to the page. */
const STEPS_A_MOVE = 6;

/** The run's shape and its events, under a slider. */
export function ScrubBar({ playback, pace, label }: { playback: Playback; pace: Pace; label: string }): JSX.Element {
  const { length, timeline } = playback;
  const step = useComputed(() => {
    const exact = playback.step.value;
    return pace === 'real-time' && playback.isPlaying.value ? exact - (exact % STEPS_A_MOVE) : exact;
  });
  const { shape, marks } = useMemo(() => draw(timeline), [timeline]);
  const played = useComputed(() => `--played: ${(step.value / length).toFixed(4)}`);
  const position = useComputed(() =>
    pace === 'real-time' ? formatLength(pace, step.value) : formatNumber(step.value),
  );

  return (
    <div class="scrub illustration" style={played}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={shape} />
        <path class="good" d={marks.good} />
        <path class="bad" d={marks.bad} />
      </svg>
      <p>
        <span class="caption">{label}</span>{' '}
        <span translate={false}>
          {position} / {formatLength(pace, length)}
        </span>
      </p>
      <input
        type="range"
        min={0}
        max={length}
        value={step}
        aria-label={words.viewer.position}
        aria-valuetext={position}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Good moments are ticks along the bottom, and bad ones along the top. */
function draw({ samples, moments, inputs }: Timeline): { shape: string; marks: Record<'good' | 'bad', string> } {
  const top = highest(samples) || 1;
  const count = Math.min(samples.length, MOST_POINTS);
  const points = range(count).map((point) => {
    const share = point / (count - 1);
    const value = samples[Math.round(share * (samples.length - 1))] ?? 0;
    return `${(100 * share).toFixed(2)},${(100 - (85 * Math.max(0, value)) / top).toFixed(1)}`;
  });
  const ticks = (tone: string, line: string): string =>
    moments
      .filter((moment) => moment.tone === tone)
      .map(({ step }) => `M${((100 * step) / inputs.length).toFixed(2)} ${line}`)
      .join('');
  return {
    shape: `0,100 ${points.join(' ')} 100,100`,
    marks: { good: ticks('good', '90V100'), bad: ticks('bad', '0V26') },
  };
}
