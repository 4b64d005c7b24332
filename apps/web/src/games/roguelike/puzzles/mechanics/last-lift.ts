// How the player leaves a puzzle: by the lift, asleep on the floor, or backwards.
import { hasEscaped, isOutOfEnergy, lastLift } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../../office/sprays.ts';
import { arpeggio } from '../../../../play/cues.ts';
import type { Sound } from '../../../../stage/sound/speaker.ts';
import { afterThePlayer } from '../../audio/sounds.ts';
import { above } from '../../moves.ts';
import { definePuzzleView } from './view.ts';

/** Doors, and a bell that is pleased with itself. */
const GOING_HOME: Sound = [
  { wave: 'noise', pitch: 900, slideTo: 2600, length: 0.16, volume: 0.14 },
  ...afterThePlayer(arpeggio([587, 740, 880, 1175, 1480], 0.09, 0.2)),
];
const YAWN = afterThePlayer([{ wave: 'triangle', pitch: 620, slideTo: 260, length: 0.5, volume: 0.2, attack: 0.12 }]);

export const lastLiftView = definePuzzleView(lastLift, {
  createActor(shown, { hero, lift, props }) {
    const playerAt = (height = 0): ReturnType<typeof above> => above(shown.state.rules, shown.state.player, height);
    return {
      on: {
        'lift-taken'() {
          lift.rideTo(playerAt());
          props.celebrate(playerAt(), 1);
        },
        rewound(moves) {
          const { x, z } = hero.piece.position;
          const [toX, , toZ] = playerAt();
          props.puffs.emit(SPRAYS.slipstream, 5, x, 0.3, z);
          // One move is hopped backwards. From further off, she drops in again.
          if (moves === 1) hero.hop(playerAt(), { dx: Math.sign(x - toX), dz: Math.sign(z - toZ) });
          else hero.arrive(playerAt(), 0);
        },
      },
      update() {
        if (hasEscaped(shown.state)) hero.arrive(playerAt(), Infinity);
        if (isOutOfEnergy(shown.state)) hero.fallAsleep();
      },
    };
  },

  sounds: (_state, play) => ({ 'lift-taken': () => play(GOING_HOME), 'energy-ran-out': () => play(YAWN) }),
});
