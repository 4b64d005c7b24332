import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { bungeoppang, hasWon, takingsToday } from '@out-of-order/games/bungeoppang';
import { formatNumber } from '../../language/numbers.ts';
import type { GameClient } from '../../play/game-client.ts';
import { cycle } from '../../stage/maths.ts';
import { StallAudio } from './audio/audio.ts';
import { createControls } from './controls.ts';
import { Coach } from './hud/coach.tsx';
import { Hud } from './hud/hud.tsx';
import { placeOfInput } from './layout.ts';
import { views } from './mechanics/views.ts';
import { narrate } from './narrate.ts';
import { StallScene } from './scene/scene.ts';
import { words } from './words.ts';

export const bungeoppangClient: GameClient<StallState, StallEvent> = {
  game: bungeoppang,
  createScene: (state) => new StallScene(state, views),
  createAudio: (speaker) => new StallAudio(speaker, views),
  createControls,
  Hud,
  lesson: { Coach, event: 'order-completed', times: 1 },
  narrate,
  featuresOf: (state) => views.featuresOf(state),
  featuresIn: (state) => views.featuresIn(state),
  headline(state) {
    if (state.week)
      return hasWon(state)
        ? words.wonWeek
        : words.lostOn(cycle(words.days, state.week.day), formatNumber(state.rules.target - takingsToday(state)));
    return hasWon(state) ? words.won : words.lost;
  },
  loadDiagnosis: () => import('./diagnosis/diagnose.ts'),
  gauge: {
    read: ({ score }) => score,
    line: ({ rules, scoreAtDawn }) => scoreAtDawn + rules.target,
    format: formatNumber,
  },
  tallies: [
    { event: 'bread-sold', label: words.tallies.sold, tone: 'good' },
    { event: 'perfect-sold', label: words.tallies.perfect },
    { event: 'bread-torn', label: words.tallies.torn, tone: 'bad' },
    { event: 'bread-burnt', label: words.tallies.burnt, tone: 'bad' },
    { event: 'customer-lost', label: words.tallies.lost, tone: 'bad' },
  ],
  lead: (own, rival) => ({ amount: own.score - rival.score, text: formatNumber(Math.abs(own.score - rival.score)) }),
  placeOfInput,
};
