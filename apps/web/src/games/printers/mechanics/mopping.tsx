import { mopping, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { occurrences } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { wetFloorSign, wetPatch } from '../models/hazards.ts';
import { over } from '../scene/placement.ts';
import { Popup } from '../scene/popups.ts';
import { words } from '../words.ts';
import { isDue } from './happenings.ts';
import { defineView } from './view.ts';

const MOP: Sound = [0, 0.25].map((delay) => ({
  wave: 'noise',
  pitch: 500,
  slideTo: 1800,
  delay,
  length: 0.2,
  volume: 0.35,
  attack: 0.08,
}));
const SQUEAK: Sound = [{ wave: 'sine', pitch: 900, slideTo: 1900, length: 0.18, volume: 0.15 }];

export const moppingView = defineView(mopping, {
  createActor(shown, { props }) {
    const patch = new Popup(props.mark(wetPatch));
    const sign = new Popup(props.inked(wetFloorSign));
    return {
      update(_blend, elapsed) {
        const { happening, rules, players } = shown.state;
        const place = isDue(happening, mopping) ? over(happening, 0) : undefined;
        sign.update(place, 1, elapsed);
        sign.root.rotation.set(-props.diorama.lean, props.diorama.yaw, 0);
        patch.update(place, rules.mopping.patchRadius / TILE, elapsed);
        patch.root.opacity = happening.status === 'under-way' ? 1 : 0.35;
        patch.root.rotation.y = props.clock * 0.2;
        for (const player of players) {
          if (player.isSliding) props.puffs.emit(SPRAYS.splash, occurrences(40, elapsed), ...over(player, 0.1));
        }
      },
    };
  },

  sounds: ({ happening, players }, play) =>
    isDue(happening, mopping)
      ? { 'happening-began': () => play(MOP, happening), slipped: (seat) => play(SQUEAK, players[seat]) }
      : {},

  card: {
    words: () => words.features.mopping,
    Picture: () => (
      <>
        <ellipse cx="24" cy="38" rx="21" ry="7" fill="#8fdcff" />
        <path d="M18 4h12l7 34H11z" fill={PALETTE.yellow} />
        <path d="M24 13v11M24 31v.1" stroke-width="4" />
      </>
    ),
    isPresent: ({ happening }) => isDue(happening, mopping),
  },
});
