import { type PrintersEvent, type PrintersState, queueShare } from '@out-of-order/games/printers';
import type { GameClient } from '../../play/game-client.ts';
import { createControls } from './controls.ts';
import { Coach } from './hud/coach.tsx';
import type { Views } from './mechanics/view.ts';
import { keysOf } from './steering.ts';
import { words } from './words.ts';

type CommonPart = 'createControls' | 'featuresOf' | 'featuresIn' | 'lesson' | 'gauge' | 'tallies' | 'keysOfInput';

/** What the arcade's client and each department's have alike. */
export function commonParts(views: Views): Pick<GameClient<PrintersState, PrintersEvent>, CommonPart> {
  return {
    createControls,
    featuresOf: (state) => views.featuresOf(state),
    featuresIn: (state) => views.featuresIn(state),
    // Somebody who has fixed this many is let off the interns' step.
    lesson: { Coach, event: 'printer-fixed', times: 6 },
    gauge: { read: queueShare, line: () => 1, format: (share) => `${Math.floor(100 * share)}%` },
    tallies: [
      { event: 'printer-fixed', label: words.fixes, tone: 'good' },
      { event: 'intern-collided', label: words.collisions, tone: 'bad' },
    ],
    keysOfInput: keysOf,
  };
}
