import { type Finale, isBeaten, type PrintersEvent, type PrintersState } from '@out-of-order/games/printers';
import type { Diagnostician, PlayedStep } from '../../../play/diagnosis.ts';
import { words } from './words.ts';

type Doctor = Diagnostician<PrintersState, PrintersEvent>;

/** Tells how near a lost fight came, and points to its last blow. Any other run gets the usual diagnosis. */
export function withFight(usual: Doctor): Doctor {
  return {
    diagnose(steps) {
      const blowsAt: number[] = [];
      let hits = 0;
      let last = {} as Partial<Finale>;
      // The steps can be read only once, so they are counted on their way to the usual diagnosis.
      function* counted(): Generator<PlayedStep<PrintersState, PrintersEvent>> {
        for (const played of steps) {
          const heard: string[] = played.events.map(({ event }) => event);
          if (heard.includes('copier-struck')) blowsAt.push(played.step);
          if (heard.includes('player-hit')) hits++;
          last = played.state as unknown as Partial<Finale>;
          yield played;
        }
      }
      const diagnosis = usual.diagnose(counted());
      const step = blowsAt.at(-1);
      if (!last.copier || !last.rules || isBeaten(last.copier) || step === undefined) return diagnosis;
      const needed = last.rules.copier.phases.flatMap(({ needs }) => needs).length;
      return { text: words.blowsShort(needed - blowsAt.length, hits), step };
    },
  };
}
