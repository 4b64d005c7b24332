import { STEPS_PER_SECOND } from '@out-of-order/engine';
import {
  type StallState,
  type TeamOrderFigures,
  type TeamOrderPiece,
  teamOrder,
} from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { useWatched } from '../../../play/use-watched.ts';
import { range } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { FillingIcon } from '../hud/filling-icon.tsx';
import type { Twist } from '../lunches/twist.ts';
import { lunchWords } from '../lunches/words.ts';
import { customer } from '../models/customers.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

const PHONE: Sound = [0, 0.4].flatMap((ring) =>
  range(6).map((trill) => ({
    wave: 'square' as const,
    pitch: trill % 2 ? 1397 : 1175,
    delay: ring + trill * 0.045,
    length: 0.04,
    volume: 0.07,
  })),
);

/** Sent down with a stack of the team's lunch boxes on their head. */
const RUNNER = customer({
  skin: SKIN.tan,
  hair: '#33263c',
  hairstyle: 'short',
  shirt: PALETTE.yellow,
  hat(kit) {
    for (const [box, colour] of [PALETTE.red, PALETTE.teal].entries())
      kit.box([0.62, 0.12, 0.44], colour, {
        at: [0.05 * (1 - 2 * box), 0.34 + 0.12 * box, 0],
        yaw: 0.25 * (box - 0.5),
      });
  },
});

const Phone = (): JSX.Element => <path d="M12 5l8 10-5 6q4 8 12 12l6-5 10 8-5 7Q10 40 5 10z" fill={PALETTE.red} />;

export const teamOrderTwist: Twist<StallState & TeamOrderPiece & { readonly rules: TeamOrderFigures }> = {
  view: defineView(teamOrder, {
    createActor: (_shown, { queue }) => queue.draw(teamOrder.name, [RUNNER]),
    sounds: (_state, play) => ({ 'team-rang': () => play(PHONE) }),
    card: {
      words: ({ rules }) => lunchWords.teamOrder(rules.teamOrder.size),
      Picture: Phone,
      isPresent: (state) => state.teamOrder.filling !== undefined,
    },
  }),

  Notice({ session }) {
    const filling = useWatched(session, (state) => state.teamOrder.filling).value;
    const size = useWatched(session, ({ rules }) => rules.teamOrder.size).value;
    const left = useWatched(session, (state) =>
      Math.max(0, Math.ceil((state.teamOrder.dueAt - state.step) / STEPS_PER_SECOND)),
    ).value;
    if (!filling) return null;
    return (
      <p class="tag bulletin">
        <FillingIcon filling={filling} />
        {lunchWords.teamComing(size, words.fillings[filling], left)}
      </p>
    );
  },
};
