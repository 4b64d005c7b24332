import { badgeDoor } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../../office/sprays.ts';
import { beeps } from '../../../../play/cues.ts';
import { approach } from '../../../../stage/maths.ts';
import { PALETTE } from '../../../../stage/palette.ts';
import type { Sound } from '../../../../stage/sound/speaker.ts';
import { afterThePlayer } from '../../audio/sounds.ts';
import { above } from '../../moves.ts';
import { GATE_HEIGHT, gate, plate } from '../models/fixtures.ts';
import { words } from '../words.ts';
import { definePuzzleView } from './view.ts';

const OPENING: Sound = afterThePlayer([
  ...beeps('sine', [988, 1319], 0.09, 0.22),
  { wave: 'noise', pitch: 2200, slideTo: 600, delay: 0.1, length: 0.2, volume: 0.14 },
]);
const SHUTTING: Sound = afterThePlayer([
  { wave: 'noise', pitch: 600, slideTo: 2200, length: 0.12, volume: 0.16 },
  { wave: 'square', pitch: 330, slideTo: 220, delay: 0.11, length: 0.12, volume: 0.12 },
]);

export const doorView = definePuzzleView(badgeDoor, {
  createActor(shown, { props, set }) {
    const { rules, level } = shown.state;
    if (!level.door) return {};
    const door = props.stand(gate, above(rules, level.door.tile));
    const { root: button } = props.stand(plate, above(rules, level.door.plate), 'effect');
    let raised = Number(!level.door.isOpen);
    set.leaveOutCabinet(level.door.tile);

    return {
      on: { 'door-opened': (tile) => props.sparks.emit(SPRAYS.glint, 8, ...above(rules, tile, 0.4)) },
      update(_blend, elapsed) {
        const isOpen = shown.state.level.door?.isOpen;
        const colour = isOpen ? '#9dffcc' : PALETTE.amber;
        raised = approach(raised, Number(!isOpen), 14, elapsed);
        door.joint('bars').scale.y = Math.max(raised, 0.001);
        door.joint('top').position.y = raised * GATE_HEIGHT;
        door.joint('top').tint.set(colour);
        button.tint.set(colour);
      },
    };
  },

  sounds: (_state, play) => ({
    'door-opened': (tile) => play(OPENING, tile),
    'door-shut': (tile) => play(SHUTTING, tile),
  }),

  card: {
    words: () => words.features.door,
    Picture: () => (
      <>
        <circle cx="24" cy="24" r="21" fill={PALETTE.amber} />
        <path d="M16 19a5 5 0 1 0 .1 0zM21 24h16v6M30 24v6" stroke-width="4" />
      </>
    ),
  },
});
