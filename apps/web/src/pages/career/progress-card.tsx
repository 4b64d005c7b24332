import { nextOutfit, OUTFIT_STARS } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { nameOutfit } from '../../language/outfits.ts';
import { useServices } from '../../ui/services.ts';
import { Star, sayStars } from '../../ui/widgets/stars.tsx';
import { WardrobeLink } from '../title/wardrobe-link.tsx';
import { CAREER_STARS } from './departments.ts';
import { careerWords } from './words.ts';

/** The total of stars, and the outfit that it is on its way to, which the avatar tries on. */
export function ProgressCard(): JSX.Element {
  const { total } = useServices().career;
  const outfit = nextOutfit(total);
  return (
    <section class="card career-progress">
      <Star />
      <div role="img" aria-label={sayStars(total, CAREER_STARS)}>
        <b>{total}</b> <small>{careerWords.outOf(CAREER_STARS)}</small>
      </div>
      {outfit ? (
        <p>
          <span class="caption">{careerWords.nextOutfit}</span> {nameOutfit(outfit)}{' '}
          <small>{careerWords.moreStars(OUTFIT_STARS[outfit] - total)}</small>
          <span class="bar" style={{ '--filled': total / OUTFIT_STARS[outfit] }} />
        </p>
      ) : (
        <p>{careerWords.everyOutfit}</p>
      )}
      <WardrobeLink outfit={outfit} />
    </section>
  );
}
