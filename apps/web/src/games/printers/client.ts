import { createArcade, type PrintersEvent, type PrintersState } from '@out-of-order/games/printers';
import type { GameClient } from '../../play/game-client.ts';
import { PrintersAudio } from './audio/audio.ts';
import { TUNE } from './audio/tune.ts';
import { commonParts } from './common-parts.ts';
import { createControls } from './controls.ts';
import { Hud } from './hud/hud.tsx';
import { lead } from './lead.ts';
import { views } from './mechanics/views.ts';
import { MAIN_OFFICE } from './scene/main-office.ts';
import { PrintersScene } from './scene/scene.ts';
import { words } from './words.ts';

export const printersClient: GameClient<PrintersState, PrintersEvent> = {
  ...commonParts(views),
  game: createArcade(),
  createScene: (state) => new PrintersScene(state, views, MAIN_OFFICE),
  createAudio: (speaker, camera) => new PrintersAudio(speaker, views, TUNE, camera),
  team: { createControls, loadBots: () => import('./bot.ts') },
  Hud,
  headline: () => words.lost,
  loadDiagnosis: () => import('./diagnosis/diagnose.ts'),
  lead,
};
