import { powerSwitch } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../../office/sprays.ts';
import { jiggle } from '../../../../stage/maths.ts';
import { PALETTE } from '../../../../stage/palette.ts';
import type { Sound } from '../../../../stage/sound/speaker.ts';
import { ACCENTS } from '../../machine-colours.ts';
import { above } from '../../moves.ts';
import { powerButton } from '../models/fixtures.ts';
import { words } from '../words.ts';
import { definePuzzleView } from './view.ts';

const UNLIT = '#a4a9d4';

/** A click, one motor running down, and another winding up. */
const FLIP: Sound = [
  { wave: 'noise', pitch: 3000, length: 0.03, volume: 0.4 },
  { wave: 'sawtooth', pitch: 420, slideTo: 90, delay: 0.03, length: 0.2, volume: 0.13 },
  { wave: 'sawtooth', pitch: 120, slideTo: 560, delay: 0.2, length: 0.22, volume: 0.13, attack: 0.08 },
];

export const switchView = definePuzzleView(powerSwitch, {
  createActor(shown, { props, machines }) {
    const { rules, level } = shown.state;
    if (!level.powerSwitch) return {};
    const { root } = props.stand(powerButton, above(rules, level.powerSwitch.tile), 'effect');
    let sinceFlipped = Infinity;

    return {
      on: {
        'switch-flipped'(tile) {
          sinceFlipped = 0;
          props.sparks.emit(SPRAYS.glint, 6, ...above(rules, tile, 0.2));
          for (const index of level.enemies.keys()) machines.at(index)?.sputter();
        },
      },
      update(_blend, elapsed) {
        sinceFlipped += elapsed;
        root.scale.setScalar(1 + jiggle(sinceFlipped) * 0.4);
        shown.state.level.enemies.forEach(({ kind, stunnedFor }, index) => {
          machines.at(index)?.instance.root.tint.set(stunnedFor > 0 ? UNLIT : PALETTE.white);
          if (stunnedFor === 0) root.tint.set(ACCENTS[kind]);
        });
      },
    };
  },

  sounds: (_state, play) => ({ 'switch-flipped': (tile) => play(FLIP, tile) }),

  card: {
    words: () => words.features.powerSwitch,
    Picture: () => (
      <>
        <circle cx="24" cy="24" r="20" fill={PALETTE.ink} stroke={ACCENTS.vacuum} />
        <path d="M17 17a10.500 10.500 0 1 0 14 0M24 11v12" stroke={ACCENTS.vacuum} stroke-width="4.500" />
      </>
    ),
  },
});
