import type { JSX } from 'preact';
import { language } from '../../language/language.ts';
import { range } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';
import { Drawing } from './icon.tsx';

export const STARS_A_LEVEL = 3;

const OUTLINE = 'M24 4l6.800 12.700L45 19.200 35 29.600l2 14.200-13-6.300-13 6.300 2-14.200L3 19.200l14.200-2.500z';

/** Such as "2 of 3 stars". */
export const sayStars: (count: number, most: number) => string = {
  en: (count: number, most: number) => `${count} of ${most} stars`,
  ko: (count: number, most: number) => `별 ${most}개 중 ${count}개`,
  pt: (count: number, most: number) => `${count} de ${most} estrelas`,
}[language];

/** One that is not earned is small and hollow, so that it does not depend on colour. */
export function Star({ isEarned = true }: { isEarned?: boolean }): JSX.Element {
  return (
    <Drawing>
      {isEarned ? (
        <>
          <path d={OUTLINE} fill={PALETTE.yellow} />
          <path d="M21 19l2.500-5" stroke={PALETTE.white} />
        </>
      ) : (
        <path d={OUTLINE} transform="matrix(.8 0 0 .8 4.800 5.200)" opacity="0.55" />
      )}
    </Drawing>
  );
}

/** A level's three stars. Each is as tall as the text around it. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="star-row" role="img" aria-label={sayStars(count, STARS_A_LEVEL)}>
      {range(STARS_A_LEVEL).map((star) => (
        <Star key={star} isEarned={star < count} />
      ))}
    </span>
  );
}
