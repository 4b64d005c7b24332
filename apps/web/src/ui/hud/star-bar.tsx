import type { StarScores } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { formatNumber } from '../../language/numbers.ts';
import { clamp, lerp } from '../../stage/maths.ts';
import { Star } from '../widgets/stars.tsx';
import './star-bar.css';

interface Props {
  readonly icon: JSX.Element;
  /** What is counted, such as "pages". */
  readonly caption: string;
  readonly score: number;
  readonly stars: StarScores;
  format?(score: number): string;
}

/** Stars stand at the same places whatever their scores, so that their figures never overlap. */
const PLACES = [0.4, 0.7, 1] as const;

/** How much of the bar a score fills. */
export function shareOfBar(score: number, stars: StarScores): number {
  const next = stars.findIndex((least) => score < least);
  if (next < 0) return 1;
  const from = stars[next - 1] ?? 0;
  return lerp(PLACES[next - 1] ?? 0, PLACES[next] ?? 1, clamp((score - from) / ((stars[next] ?? 0) - from)));
}

/** A level's score, on a bar with its three stars. */
export function StarBar({ icon, caption, score, stars, format = formatNumber }: Props): JSX.Element {
  const earned = stars.filter((least) => score >= least).length;
  return (
    <div class="card star-bar" data-stars={earned}>
      <div class="readout">
        {icon}
        <span class="figure" translate={false}>
          {format(score)}
        </span>
        <span class="caption">{caption}</span>
      </div>
      <div class="star-track illustration">
        <div class="bar" style={{ '--filled': shareOfBar(score, stars).toFixed(3) }} />
        {stars.map((least, index) => (
          <span key={index} style={{ left: `${100 * (PLACES[index] ?? 1)}%` }} data-earned={String(index < earned)}>
            <Star isEarned={index < earned} />
            <small>{format(least)}</small>
          </span>
        ))}
      </div>
    </div>
  );
}
