import { barrierOf, type CareerLevel, type EarnedStars, starsFor } from '@out-of-order/engine';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { useServices } from '../../ui/services.ts';
import { useDelivery } from '../results/standing.tsx';

/** A player's stars on either side of one run. */
export interface Gain {
  readonly before: EarnedStars;
  readonly after: EarnedStars;
}

/** By recording, so that results that are returned to tell the same story. */
const GAINS = new WeakMap<object, Gain>();

/** Undefined for a run whose stars do not count. */
export function gainOf({ recording }: Session): Gain | undefined {
  return GAINS.get(recording);
}

export function starsOf({ level }: CareerLevel, { recording: { run } }: Session): number {
  return starsFor(level, run.setup.rules, run.score);
}

/** Any whole run of an open level counts in this browser, ranked or not. In a takeover, a replay did part of the work. */
export function useKeepStars(level: CareerLevel, session: Session): void {
  const { career, account } = useServices();
  const phase = session.phase.value;
  useLayoutEffect(() => {
    const { recording, isTakeover, isAnothers } = session;
    const before = career.stars;
    if (!recording.run.isOver || GAINS.has(recording) || isTakeover || isAnothers || barrierOf(level.level, before))
      return;
    career.noteStars(level.name, starsOf(level, session));
    GAINS.set(recording, { before, after: career.stars });
  }, [session, phase]);

  const isVerified = useDelivery(session.admission.value)?.status === 'verified';
  useLayoutEffect(() => {
    if (isVerified) void account.syncCareer();
  }, [isVerified]);
}
