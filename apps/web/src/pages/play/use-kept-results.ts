import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { useVisit } from '../visit.ts';

const MOST_KEPT = 5;

/** Makes Back, from a replay or a board, return to the results that led there. */
export function useKeptResults(session: Session): void {
  const kept = useVisit().keptResults;
  const isShown = session.phase.value === 'results';
  useLayoutEffect(() => {
    const finished = kept.get(history.state?.results);
    if (finished) session.showAgain(finished);
  }, [session]);

  useLayoutEffect(() => {
    kept.delete(history.state?.results);
    if (session.phase.peek() !== 'results') return;
    // A counter would start again after a reload, and match entries that the history still holds.
    const results = Math.random();
    kept.set(results, session.finished);
    history.replaceState({ results }, '');
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  }, [session, isShown]);
}
