import {
  reviewPercent,
  type StallState,
  type TastingFigures,
  type TastingPiece,
  tasting,
} from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { SPRAYS } from '../../../office/sprays.ts';
import { arpeggio } from '../../../play/cues.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { Bulletin } from '../../../ui/hud/readout.tsx';
import { customerAt } from '../layout.ts';
import type { Twist } from '../lunches/twist.ts';
import { lunchWords } from '../lunches/words.ts';
import { REGULARS } from '../models/customers.ts';
import { defineView } from './view.ts';

const MMM: Sound = arpeggio([740, 880, 1109, 1480], 0.07, 0.14).map((tone) => ({
  ...tone,
  delay: (tone.delay ?? 0) + 0.3,
}));
const SCRIBBLE: Sound = [0.7, 0.8, 0.9].map((delay) => ({
  wave: 'noise',
  pitch: 2400,
  slideTo: 4200,
  delay,
  length: 0.07,
  volume: 0.22,
}));

const Quill = (): JSX.Element => <path d="M6 43l8-9Q12 10 43 5q-1 29-27 27M14 34l16-16" fill={PALETTE.white} />;

export const tastingTwist: Twist<StallState & TastingPiece & { readonly rules: TastingFigures }> = {
  view: defineView(tasting, {
    createActor: (_shown, { props, queue }) => ({
      ...queue.draw(tasting.name, [REGULARS.critic]),
      on: {
        'critic-pleased': (points, place) => props.sparks.emit(SPRAYS.glint, 6 + 3 * points, ...customerAt(place, 1)),
      },
    }),
    sounds: (_state, play) => ({
      'critic-pleased': (_points, place) => play(MMM, place),
      'critic-displeased': (_points, place) => play(SCRIBBLE, place),
    }),
    card: {
      words: ({ rules }) => lunchWords.tasting(rules.tasting.percentPerPoint),
      Picture: Quill,
      isPresent: () => true,
    },
  }),

  Notice({ session }) {
    const bonus = useWatched(session, (state) => reviewPercent(state) - 100).value;
    return (
      <Bulletin key={bonus} Picture={Quill} isUnderWay={bonus > 0}>
        {lunchWords.review(bonus)}
      </Bulletin>
    );
  },
};
