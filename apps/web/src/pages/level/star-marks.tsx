import type { JSX } from 'preact';
import type { VariantView } from '../../play/variant.ts';
import { Star } from '../../ui/widgets/stars.tsx';
import { levelWords } from './words.ts';

/** A level's three stars, each over the score that it takes. */
export function StarMarks({ variant, earned }: { variant: VariantView; earned: number }): JSX.Element {
  return (
    <ol class="star-marks">
      {variant.starScores?.map((score, star) => (
        <li key={score} data-earned={String(star < earned)} style={{ '--star': star }}>
          <Star isEarned={star < earned} />
          <span class="unseen">{levelWords.starFor(star + 1, star < earned)}</span>
          {variant.formatScore(score)}
        </li>
      ))}
    </ol>
  );
}
