// A round as its form holds it, with its times in the owner's zone.
import { DAY_MS, type RoundRequest, TOURNAMENT_LIMITS } from '@out-of-order/protocol';
import { readLocalText, toLocalText } from './times.ts';
import type { leagueWords } from './words.ts';

/** Its times are as a `datetime-local` field holds them. */
export type Draft = RoundRequest;

export interface Reading {
  readonly fault?: keyof typeof leagueWords.form.faults;
  /** Given unless there is a fault. */
  readonly request?: RoundRequest;
  readonly lengthMs?: number;
  /** Whether one of its times comes twice. */
  readonly isAmbiguous?: boolean;
}

export function draftOf(round: RoundRequest): Draft {
  return {
    ...round,
    opensAt: toLocalText(Date.parse(round.opensAt)),
    closesAt: toLocalText(Date.parse(round.closesAt)),
  };
}

export function readDraft(draft: Draft, now: number): Reading {
  const [opens, closes] = [readLocalText(draft.opensAt), readLocalText(draft.closesAt)];
  const doubts = [opens.doubt, closes.doubt];
  const lengthMs = closes.time - opens.time;
  if (doubts.includes('missing')) return { fault: 'missing' };
  if (doubts.includes('skipped')) return { fault: 'skipped' };
  if (lengthMs <= 0) return { fault: 'backwards' };
  if (closes.time <= now) return { fault: 'past' };
  if (lengthMs > TOURNAMENT_LIMITS.roundDays * DAY_MS) return { fault: 'long' };
  if (opens.time - now > TOURNAMENT_LIMITS.daysAhead * DAY_MS) return { fault: 'far' };
  const times = { opensAt: new Date(opens.time).toISOString(), closesAt: new Date(closes.time).toISOString() };
  return { request: { ...draft, ...times }, lengthMs, isAmbiguous: doubts.includes('twice') };
}
