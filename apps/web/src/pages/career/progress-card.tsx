import type { JSX } from 'preact';
import { LEVELS } from '../../games/catalogue.ts';
import { useServices } from '../../ui/services.ts';
import { STARS_A_LEVEL, Star, sayStars } from '../../ui/widgets/stars.tsx';
import { careerWords } from './words.ts';

const MOST_STARS = LEVELS.length * STARS_A_LEVEL;

export function ProgressCard(): JSX.Element {
  const { total } = useServices().career;
  return (
    <section class="card career-progress">
      <Star />
      <div role="img" aria-label={sayStars(total, MOST_STARS)}>
        <b>{total}</b> <small>{careerWords.outOf(MOST_STARS)}</small>
      </div>
    </section>
  );
}
