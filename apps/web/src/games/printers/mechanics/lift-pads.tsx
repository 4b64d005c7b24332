import { liftPads, type Pad } from '@out-of-order/games/printers';
import type { Joint } from '../../../stage/instance.ts';
import { PI, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { PAD_LOOKS } from '../models/lift-pad.ts';
import { PadActor } from '../scene/pad-actor.ts';
import { burstIntern } from './interns.ts';
import { words } from './server-room-words.ts';
import { defineView } from './view.ts';

const BEAM_UP: Sound = [
  { wave: 'sine', pitch: 330, slideTo: 1760, length: 0.16, volume: 0.2, attack: 0.04 },
  { wave: 'noise', pitch: 2000, slideTo: 7000, length: 0.14, volume: 0.1, attack: 0.05 },
];
// The ping of a lift that has arrived.
const BEAM_DOWN: Sound = [
  { wave: 'sine', pitch: 1320, slideTo: 440, length: 0.1, volume: 0.15 },
  { wave: 'sine', pitch: 1760, delay: 0.06, length: 0.28, volume: 0.11 },
];
const WHOOSH: Sound = [{ wave: 'noise', pitch: 900, slideTo: 4200, length: 0.25, volume: 0.32 }];

export const liftPadsView = defineView(liftPads, {
  createActor(shown, { props, heroes }) {
    const actors = shown.state.pads.map((pad, _, pads) => new PadActor(pad, pads[pad.twin] as Pad, props));
    return {
      on: {
        'pad-entered': (pad) => actors[pad]?.flash(),
        'pad-reached': (pad) => actors[pad]?.flash(),
        'intern-blown-away': (intern) => burstIntern(props, shown.state.interns?.[intern]),
      },
      update(blend, elapsed) {
        const { players, riders, rules } = shown.state;
        for (const actor of actors) actor.update(players, elapsed);
        heroes.forEach(({ figure }, seat) => {
          const left = riders[seat]?.ridingFor ?? 0;
          if (left > 0) beam(figure.root, sin((PI * (left - blend)) / rules.pads.ridesFor));
        });
      },
    };
  },

  sounds: ({ pads, interns }, play) => ({
    'pad-entered': (pad) => play(BEAM_UP, pads[pad]),
    'pad-reached': (pad) => play(BEAM_DOWN, pads[pad]),
    'intern-blown-away': (intern) => play(WHOOSH, interns?.[intern]),
  }),

  card: {
    words: () => words.pads,
    Picture: () => (
      <>
        <path d="M13 23Q16 4 33 9" fill="none" stroke-dasharray="1 6" />
        <circle cx="14" cy="34" r="11" fill={PAD_LOOKS[0].colour} />
        <circle cx="35" cy="19" r="11" fill={PAD_LOOKS[0].colour} />
        <path d="M14 28l5 9H9zM35 13l5 9H30z" fill={PALETTE.ink} />
      </>
    ),
    isPresent: () => true,
  },
});

/** Draws a rider up into a thread of light, which is thinnest at 1. */
function beam({ scale, position }: Joint, share: number): void {
  scale.x *= 1 - share;
  scale.z *= 1 - share;
  scale.y *= 1 + share * 0.7;
  position.y += share * 0.4;
}
