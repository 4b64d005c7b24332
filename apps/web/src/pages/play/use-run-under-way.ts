import { useLayoutEffect } from 'preact/hooks';
import type { Phase } from '../../play/session.ts';
import { useServices } from '../../ui/services.ts';
import { useVisit } from '../visit.ts';

/** During a run, notices wait, and a dropped file does not lead away from it. */
export function useRunUnderWay(phase: Phase): void {
  const { notices } = useServices();
  const visit = useVisit();
  useLayoutEffect(() => {
    notices.areHeld.value = phase === 'counting-in' || phase === 'playing';
    visit.isRunUnderWay = phase === 'playing' || phase === 'paused';
    return () => {
      notices.areHeld.value = false;
      visit.isRunUnderWay = false;
    };
  }, [phase]);
}
