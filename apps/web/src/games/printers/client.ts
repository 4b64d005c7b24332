import { seconds } from '@out-of-order/engine';
import {
  createArcade,
  createExpert,
  type PrintersEvent,
  type PrintersState,
  queueShare,
} from '@out-of-order/games/printers';
import type { GameClient } from '../../play/game-client.ts';
import { PrintersAudio } from './audio/audio.ts';
import { createControls } from './controls.ts';
import { Coach } from './hud/coach.tsx';
import { Hud } from './hud/hud.tsx';
import { lead } from './lead.ts';
import { views } from './mechanics/views.ts';
import { PrintersScene } from './scene/scene.ts';
import { keysOf } from './steering.ts';
import { words } from './words.ts';

export const printersClient: GameClient<PrintersState, PrintersEvent> = {
  game: createArcade(),
  createScene: (state) => new PrintersScene(state, views),
  createAudio: (speaker, camera) => new PrintersAudio(speaker, views, camera),
  createControls,
  featuresOf: (state) => views.featuresOf(state),
  featuresIn: (state) => views.featuresIn(state),
  Hud,
  // Somebody who has fixed this many is let off the interns' step.
  lesson: { Coach, event: 'printer-fixed', times: 6 },
  headline: () => words.lost,
  loadDiagnosis: () => import('./diagnosis/diagnose.ts'),
  gauge: { read: queueShare, line: () => 1, format: (share) => `${Math.floor(100 * share)}%` },
  tallies: [
    { event: 'printer-fixed', label: words.fixes, tone: 'good' },
    { event: 'intern-collided', label: words.collisions, tone: 'bad' },
  ],
  lead,
  keysOfInput: keysOf,
  demo: { createBot: createExpert, startAt: seconds(200) },
};
