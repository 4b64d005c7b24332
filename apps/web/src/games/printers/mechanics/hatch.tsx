import { axisOfHatch, hatch } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import { jiggle, occurrences, PI, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { servingTray, TRAY_HEIGHT } from '../models/hatch.ts';
import { over } from '../scene/placement.ts';
import { HoveringSticker, Popup } from '../scene/popups.ts';
import { words } from './post-room-words.ts';
import { defineView } from './view.ts';

/** Something is put down, and the bell on the counter rings. */
const DING: Sound = [
  { wave: 'sine', pitch: 220, slideTo: 120, length: 0.08, volume: 0.3 },
  { wave: 'sine', pitch: 2349, delay: 0.06, length: 0.7, volume: 0.15 },
  { wave: 'sine', pitch: 3729, delay: 0.06, length: 0.3, volume: 0.05 },
];
const TAKEN: Sound = [
  { wave: 'noise', pitch: 1400, slideTo: 4200, length: 0.12, volume: 0.22 },
  { wave: 'triangle', pitch: 784, slideTo: 1175, delay: 0.04, length: 0.16, volume: 0.28 },
];

export const hatchView = defineView(hatch, {
  createActor(shown, { props, heroes, items }) {
    const actors = eachOf(shown, (state) => state.hatches).map((read) => {
      const body = props.spawn(servingTray, { role: 'actor' });
      body.root.position.set(...over(read(), 0));
      body.root.rotation.y = axisOfHatch(shown.state.floor, read()) === 'x' ? PI / 2 : 0;
      const contents = Object.entries(items).map(([item, { model }]) => ({
        item,
        popup: new Popup(props.inked(model)),
      }));
      return { read, body, contents, sticker: new HoveringSticker(props), sinceUse: Infinity };
    });
    const use = (index: number): void => void Object.assign(actors[index] ?? {}, { sinceUse: 0 });
    return {
      on: {
        'hatch-fed': use,
        'hatch-stocked': use,
        'hatch-emptied'(index, seat) {
          use(index);
          heroes[seat]?.takeWrench();
        },
      },
      update(_blend, elapsed) {
        const { diorama, clock, sparks } = props;
        for (const actor of actors) {
          const held = actor.read();
          const at = props.above(held, TRAY_HEIGHT + 0.08 + sin(clock * 4) * 0.04);
          actor.sinceUse += elapsed;
          actor.body.root.stretch(-jiggle(actor.sinceUse) * 0.14);
          actor.body.joint('bell').rotation.z = jiggle(actor.sinceUse) * 0.6;
          for (const { item, popup } of actor.contents) {
            popup.update(item === held.item ? at : undefined, 1.25, elapsed);
            popup.root.rotation.set(-0.3 - diorama.lean, diorama.yaw, 0);
          }
          actor.sticker.update(held.item === 'wrench' ? 'wrench' : undefined, ...over(held, 2.3), elapsed, 0.8);
          if (held.item) sparks.emit(SPRAYS.glint, occurrences(2, elapsed), ...at);
        }
      },
    };
  },

  sounds: ({ hatches }, play) => ({
    'hatch-fed': (index) => play(DING, hatches[index]),
    'hatch-stocked': (index) => play(DING, hatches[index]),
    'hatch-emptied': (index) => play(TAKEN, hatches[index]),
  }),

  card: {
    words: () => words.hatch,
    Picture: () => (
      <>
        <path d="M7 44V5h34v39zM14 14v17h20V14z" fill={PALETTE.blue} fill-rule="evenodd" />
        <rect x="2" y="29" width="44" height="7" rx="3" fill={PALETTE.yellow} />
      </>
    ),
    isPresent: ({ step }) => step > 0,
  },
});
