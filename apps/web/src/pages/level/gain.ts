import { barrierOf, type CareerLevel, type EarnedStars, starsFor } from '@out-of-order/engine';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import type { Career } from '../../storage/career.ts';
import { useServices } from '../../ui/services.ts';
import { useDelivery } from '../results/standing.tsx';

/** A player's stars on either side of one run. */
export interface Gain {
  readonly before: EarnedStars;
  readonly after: EarnedStars;
}

export type Played = Pick<Session, 'recording'>;

/** By recording, so that results that are returned to tell the same story. */
const GAINS = new WeakMap<object, Gain>();

/** Undefined for a run whose stars do not count. */
export function gainOf({ recording }: Played): Gain | undefined {
  return GAINS.get(recording);
}

export function starsOf({ level }: CareerLevel, { recording: { run } }: Played): number {
  return starsFor(level, run.setup.rules, run.score, run.setup.seats);
}

/** Keeps the stars of a run that is over, once. */
export function keepStars(level: CareerLevel, played: Played, career: Career): void {
  if (GAINS.has(played.recording)) return;
  const before = career.stars;
  career.noteStars(level.name, starsOf(level, played));
  GAINS.set(played.recording, { before, after: career.stars });
}

/** Any whole run of an open level counts in this browser, ranked or not. It does not if a replay or a bot did part of the work. */
export function useKeepStars(level: CareerLevel, session: Session): void {
  const { career, account } = useServices();
  const phase = session.phase.value;
  useLayoutEffect(() => {
    const { recording, isTakeover, isAnothers, terms } = session;
    const wasHelped = isTakeover || (terms?.isRanked === false && terms.reason === 'bot');
    if (recording.run.isOver && !wasHelped && !isAnothers && !barrierOf(level.level, career.stars))
      keepStars(level, session, career);
  }, [session, phase]);

  const isVerified = useDelivery(session.admission.value)?.status === 'verified';
  useLayoutEffect(() => {
    if (isVerified) void account.syncCareer();
  }, [isVerified]);
}
