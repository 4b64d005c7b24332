import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { arcade, createExpert, scoreOf, splitScore } from '@out-of-order/games/roguelike';
import type { GameClient } from '../../play/game-client.ts';
import { NightAudio } from './audio/audio.ts';
import { TUNE } from './audio/tune.ts';
import { LateCoach } from './coach/late-coach.tsx';
import { createControls } from './controls.ts';
import { Hud } from './hud/hud.tsx';
import { views } from './mechanics/views.ts';
import { narrate } from './narrate.ts';
import { outlookOf } from './outlook.ts';
import { lookOn } from './scene/climb.ts';
import { NightScene } from './scene/scene.ts';
import { words } from './words.ts';

export const roguelikeClient: GameClient<RoguelikeState, RoguelikeEvent> = {
  game: arcade,
  createScene: (state) => new NightScene(state, { views, outlookOf, lookOn }),
  createAudio: (speaker) => new NightAudio(speaker, views, TUNE),
  createControls: (session) => createControls(session, outlookOf),
  Hud,
  lesson: { Coach: LateCoach, event: 'level-reached', times: 2 },
  narrate,
  featuresOf: (state) => views.featuresOf(state),
  featuresIn: (state) => views.featuresIn(state),
  headline: () => words.lost,
  loadDiagnosis: () => import('./diagnosis/diagnose.ts'),
  gauge: { read: ({ energy }) => energy, format: String },
  tallies: [
    { event: 'snack-taken', label: words.snacks, tone: 'good' },
    { event: 'enemy-attacked', label: words.hits, tone: 'bad' },
  ],
  lead(own, rival) {
    const amount = scoreOf(own) - scoreOf(rival);
    const { level, percent } = splitScore(Math.abs(amount));
    return { amount, text: level > 0 ? words.floors(level) : `${percent}%` };
  },
  demo: { createBot: createExpert, startAt: 36 },
};
