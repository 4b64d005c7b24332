import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { formatNumber } from '../../language/numbers.ts';
import type { GameClient } from '../../play/game-client.ts';
import { createControls } from './controls.ts';
import { Coach } from './hud/coach.tsx';
import { placeOfInput } from './layout.ts';
import type { Views } from './mechanics/view.ts';
import { words } from './words.ts';

type OwnParts = 'game' | 'createScene' | 'createAudio' | 'Hud' | 'narrate' | 'headline';

/** What the arcade's client and a lunch's have in common. */
export function commonParts(views: Views): Omit<GameClient<StallState, StallEvent>, OwnParts> {
  return {
    createControls,
    lesson: { Coach, event: 'order-completed', times: 1 },
    featuresOf: (state) => views.featuresOf(state),
    featuresIn: (state) => views.featuresIn(state),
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
}
