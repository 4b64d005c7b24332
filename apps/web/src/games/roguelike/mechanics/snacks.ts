import { isTaken, type RoguelikeState, type Snack, type SnackKind, snacks } from '@out-of-order/games/roguelike';
import { solidRing } from '../../../office/floor-marks.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import { arpeggio } from '../../../play/cues.ts';
import type { Shown } from '../../../play/mechanic-view.ts';
import { approach, chance, clamp, sin } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { SNACK_MODELS } from '../models/snacks.ts';
import { above } from '../moves.ts';
import { CAMERA_YAW } from '../scene/piece.ts';
import { type Cast, defineView } from './view.ts';

const HOVER = 0.3;
const EATING_SECONDS = 0.28;

const BITE: Tone = { wave: 'noise', pitch: 1800, slideTo: 700, length: 0.07, volume: 0.3 };

const SNACK_SOUNDS: Record<SnackKind, Sound> = {
  coffee: [
    { wave: 'noise', pitch: 700, slideTo: 2400, length: 0.16, volume: 0.22, attack: 0.06 },
    ...arpeggio([659, 880], 0.08, 0.2),
  ],
  doughnut: [BITE, ...arpeggio([659, 880, 1047], 0.07, 0.2)],
  pizza: [BITE, { ...BITE, delay: 0.12 }, ...arpeggio([659, 880, 1047, 1319, 1760], 0.06, 0.2)],
};

export const snacksView = defineView(snacks, {
  createActor(shown, cast) {
    // Where they lie is settled when the level is made.
    const { rules, level } = shown.state;
    const updates = level.snacks.map((snack, index) => drawSnack(shown, snack, index, cast));
    return {
      on: {
        'snack-taken'(index) {
          const snack = level.snacks[index];
          if (snack) cast.props.sparks.emit(SPRAYS.glint, 9, ...above(rules, snack.tile, 0.7));
        },
      },
      update(_blend, elapsed) {
        for (const update of updates) update(elapsed);
      },
    };
  },

  sounds: ({ level }, play) => ({
    'snack-taken'(index) {
      const snack = level.snacks[index];
      if (snack) play(SNACK_SOUNDS[snack.kind]);
    },
  }),
});

/** Puts a snack on the level, and gives the function that poses it each frame. */
function drawSnack(
  shown: Shown<RoguelikeState>,
  { kind, tile }: Snack,
  index: number,
  { props, set }: Cast,
): (elapsed: number) => void {
  const at = above(shown.state.rules, tile);
  const { root } = props.stand(SNACK_MODELS[kind], at, 'effect');
  const halo = props.mark(solidRing, at).root;
  const phase = chance(0, 9);
  let eaten = Number(isTaken(shown.state.level, index));
  // From 0 to 1 as it moves up out of a machine's way.
  let raised = 0;
  halo.tint.set('#9dffcc');

  return (elapsed) => {
    const { level } = shown.state;
    const [clock, size] = [props.clock + phase, set.sizeAt(at[0])];
    raised = approach(raised, Number(level.enemies.some((enemy) => enemy.tile === tile)), 14, elapsed);
    eaten = isTaken(level, index) ? clamp(eaten + elapsed / EATING_SECONDS) : 0;

    root.visible = eaten < 1;
    root.position.x = at[0] + raised * 0.3;
    root.position.y = HOVER + sin(clock * 2.6) * 0.04 + raised * 0.45 + sin(eaten * 2) * 1.1;
    root.rotation.y = CAMERA_YAW + sin(clock * 1.7) * 0.25;
    root.scale.setScalar(size * (1 - raised * 0.45) * (1 - eaten ** 3));
    halo.visible = root.visible;
    halo.opacity = 1 - eaten;
    halo.scale.setScalar(size * (0.37 + eaten * 0.5));
  };
}
