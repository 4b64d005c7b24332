import { useLayoutEffect } from 'preact/hooks';
import type { FinishedRun, Session } from '../../play/session.ts';

const MOST_KEPT = 5;

/** By a number that the entry in the browser's history holds. */
const kept = new Map<number, FinishedRun>();

/** Makes Back, from a replay or a board, return to the results that led there. */
export function useKeptResults(session: Session): void {
  const isShown = session.phase.value === 'results';
  useLayoutEffect(() => {
    const finished = kept.get(history.state?.results);
    if (finished) session.showAgain(finished);
  }, [session]);

  useLayoutEffect(() => {
    kept.delete(history.state?.results);
    if (session.phase.peek() !== 'results') return;
    // Not a count, because the history outlasts a reload.
    const results = Math.random();
    kept.set(results, session.finished);
    history.replaceState({ results }, '');
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  }, [session, isShown]);
}
