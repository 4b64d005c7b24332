import { coffee } from '@out-of-order/games/printers';
import { paperCup } from '../../../office/cups.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import { arpeggio } from '../../../play/cues.ts';
import { occurrences, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { over } from '../scene/placement.ts';
import { Popup } from '../scene/popups.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

const BREWED: Sound = arpeggio([1319, 1760], 0.1, 0.12);
const GULP: Sound = [
  { wave: 'noise', pitch: 700, slideTo: 2400, length: 0.16, volume: 0.25, attack: 0.06 },
  ...arpeggio([523, 659, 784, 1047, 1319], 0.045, 0.2),
];

export const coffeeView = defineView(coffee, {
  createActor(shown, { props, heroes }) {
    const cup = new Popup(props.inked(paperCup));
    return {
      on: { 'coffee-taken': (seat) => heroes[seat]?.glint(12) },
      update(_blend, elapsed) {
        const { machine, readyIn } = shown.state.coffee;
        cup.update(readyIn === 0 ? over(machine, 1.75 + sin(props.clock * 4) * 0.08) : undefined, 1.5, elapsed);
        cup.root.rotation.set(-props.diorama.lean, props.diorama.yaw, sin(props.clock * 3) * 0.15);
        if (readyIn === 0) props.sparks.emit(SPRAYS.glint, occurrences(3, elapsed), ...over(machine, 2.2));
        for (const player of shown.state.players) {
          if (player.boostedFor > 0) props.sparks.emit(SPRAYS.glint, occurrences(9, elapsed), ...over(player, 0.3));
        }
      },
    };
  },

  sounds: (state, play) => ({
    'coffee-brewed': () => play(BREWED, state.coffee.machine),
    'coffee-taken': (seat) => play(GULP, state.players[seat]),
  }),

  card: {
    words: () => words.features.coffee,
    Picture: () => (
      <>
        <path d="M12 11h24l-4 33H16z" fill={PALETTE.paper} />
        <path d="M13 21h22l-2 13H15z" fill={PALETTE.walnut} />
        <rect x="9" y="5" width="30" height="7" rx="3" fill={PALETTE.paper} />
      </>
    ),
    isPresent: (state) => state.coffee.readyIn === 0,
  },
});
