import { dayOf, dayOfTicket } from '@out-of-order/protocol';
import { formatDay } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import { type Admission, lapseIfLate } from '../../online/admission.ts';
import type { Tokens } from '../../online/tokens.ts';

export interface SaveStanding {
  readonly isRanked: boolean;
  /** It is in the daily's save slot, but is not today's daily. */
  readonly isOutdated: boolean;
  /** What the player should know before they go on with it. */
  readonly warning: string | undefined;
}

/** What a saved game still counts for. `isDaily` if it is in the daily's save slot. */
export function standingOf(admission: Admission, isDaily: boolean, now: number, tokens: Tokens): SaveStanding {
  const terms = lapseIfLate(admission, isDaily, now);
  const { isRanked } = terms;
  const day = admission.isRanked ? dayOfTicket(admission) : undefined;
  if (!isDaily || day === dayOf(now))
    return {
      isRanked,
      isOutdated: false,
      warning: warnOf(terms, tokens),
    };
  const { savedOpen, savedClosed, savedOther } = words.daily;
  const warning = day ? (isRanked ? savedOpen : savedClosed)(formatDay(day)) : savedOther;
  return { isRanked, isOutdated: true, warning };
}

function warnOf(terms: Admission, tokens: Tokens): string | undefined {
  if (!terms.isRanked) return words.wasUnrankedBecause[terms.reason];
  if (!tokens.isOwn(terms.token)) return words.anothersRun;
  return tokens.isStale.value ? words.menu.needsToken : undefined;
}
