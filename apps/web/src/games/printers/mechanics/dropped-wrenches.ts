import { droppedWrenches } from '@out-of-order/games/printers';
import { wrench } from '../../../office/wrench.ts';
import { beeps } from '../../../play/cues.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import { PI } from '../../../stage/maths.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { over } from '../scene/placement.ts';
import { HoveringSticker, Popup } from '../scene/popups.ts';
import { defineView } from './view.ts';

const CLATTER: Sound = beeps('triangle', [1130, 1420, 1190], 0.1, 0.2);
const CLINK: Sound = [{ wave: 'triangle', pitch: 880, slideTo: 1320, length: 0.16, volume: 0.28 }];

export const droppedWrenchesView = defineView(droppedWrenches, {
  createActor(shown, { props, heroes }) {
    const actors = eachOf(shown, (state) => state.droppedWrenches).map((dropped) => ({
      dropped,
      popup: new Popup(props.inked(wrench)),
      sticker: new HoveringSticker(props),
    }));
    return {
      on: { 'wrench-recovered': (seat) => heroes[seat]?.takeWrench() },
      update(_blend, elapsed) {
        for (const { dropped, popup, sticker } of actors) {
          const place = dropped();
          popup.update(place.isThere ? over(place, 0.15) : undefined, 0.8, elapsed);
          popup.root.rotation.set(-PI / 2, props.clock * 2, 0);
          sticker.update(place.isThere ? 'wrench' : undefined, ...over(place, 0.9), elapsed, 0.85);
        }
      },
    };
  },

  sounds: ({ players }, play) => ({
    'wrench-dropped': (seat) => play(CLATTER, players[seat]),
    'wrench-recovered': (seat) => play(CLINK, players[seat]),
  }),
});
