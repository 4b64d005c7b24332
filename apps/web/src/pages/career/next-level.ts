import { barrierOf, type CareerLevel, type EarnedStars } from '@out-of-order/engine';
import { LEVELS } from '../../games/catalogue.ts';

/**
 * The level that Play starts: the first open one beyond the furthest star, so that nobody is sent back to a lunch that
 * they skipped. With none open there, it is the first of those with the fewest stars.
 */
export function nextLevel(earned: EarnedStars): CareerLevel {
  const starsIn = ({ name }: CareerLevel): number => earned[name] ?? 0;
  const isOpen = ({ level }: CareerLevel): boolean => barrierOf(level, earned) === undefined;
  const ahead = LEVELS.slice(LEVELS.findLastIndex((each) => starsIn(each) > 0) + 1);
  return (
    ahead.find(isOpen) ?? LEVELS.filter(isOpen).reduce((least, each) => (starsIn(each) < starsIn(least) ? each : least))
  );
}
