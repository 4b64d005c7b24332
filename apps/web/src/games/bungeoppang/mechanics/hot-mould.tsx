import { hotMould } from '@out-of-order/games/bungeoppang';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { approach, cos, PI, range, sin, TAU } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { mouldAt } from '../layout.ts';
import type { Twist } from '../lunches/twist.ts';
import { lunchWords } from '../lunches/words.ts';
import { defineView } from './view.ts';

const CLICKING: Sound = [0, 0.14, 0.28].map((delay) => ({
  wave: 'noise',
  pitch: 3800,
  delay,
  length: 0.02,
  volume: 0.3,
}));
const WHOOMPH: Sound = [
  { wave: 'noise', pitch: 300, slideTo: 1600, length: 0.4, volume: 0.3, attack: 0.06 },
  { wave: 'sine', pitch: 90, slideTo: 170, length: 0.25, volume: 0.22 },
];

const TONGUES = 16;
const RING = 1;
/** How high the flames stand at the mould that is next. */
const PILOT = 0.42;

function tongue(kit: Kit): void {
  kit.group({ glow: true, pitch: -0.5 }, () => {
    // biome-ignore format: outlines
    kit.polygon([[-0.17, 0], [0.17, 0], [0.2, 0.2], [0.04, 0.58], [-0.05, 0.34], [-0.13, 0.42], [-0.21, 0.2]], '#ff6a1f');
    // biome-ignore format: outlines
    kit.polygon([[-0.09, 0], [0.09, 0], [0.1, 0.13], [0, 0.33], [-0.1, 0.13]], '#ffe066', { at: [0, 0, 0.01] });
  });
}

function embers(kit: Kit): void {
  kit.disc(RING, '#c2331c', { pitch: -PI / 2, glow: true });
  kit.ring(RING - 0.12, RING + 0.03, PALETTE.amber, { at: [0, 0.03, 0], pitch: -PI / 2, glow: true });
}

export const hotMouldTwist: Twist = {
  view: defineView(hotMould, {
    createActor(shown, { props }) {
      const burners = shown.state.moulds.map((_, mould) => ({
        heat: 0,
        glow: props.spawn(embers, { role: 'effect' }).root,
        tongues: range(TONGUES).map(() => props.spawn(tongue, { role: 'effect' }).root),
        at: mouldAt(mould, -0.005),
      }));
      let clock = 0;
      return {
        on: { 'heat-moved': (mould) => props.sparks.emit(SPRAYS.glint, 12, ...mouldAt(mould, 0.3)) },
        update(_blend, elapsed) {
          const { now, next } = shown.state.hotMould;
          if (!props.diorama.isMotionReduced) clock += elapsed;
          for (const [mould, burner] of burners.entries()) {
            const [x, y, z] = burner.at;
            burner.heat = approach(burner.heat, mould === now ? 1 : mould === next ? PILOT : 0, 12, elapsed);
            burner.glow.visible = mould === now;
            burner.glow.position.set(x, y, z);
            for (const [index, flame] of burner.tongues.entries()) {
              const angle = (index * TAU) / TONGUES;
              // Those in front stay low, so that they hide none of the bread.
              const height = (0.85 - 0.3 * cos(angle)) * (1 + 0.22 * sin(clock * 13 + index * 2.4));
              flame.visible = burner.heat > 0.05;
              flame.position.set(x + sin(angle) * RING, y + 0.05, z + cos(angle) * RING);
              flame.scale.set(burner.heat, burner.heat * height, burner.heat);
            }
          }
        },
      };
    },
    sounds: (_state, play) => ({
      'heat-announced': (mould) => play(CLICKING, mould),
      'heat-moved': (mould) => play(WHOOMPH, mould),
    }),
    card: {
      words: () => lunchWords.hotMould,
      Picture: () => (
        <path d="M8 43V33q-3-8 4-16 0 8 5 8-2-13 8-21 0 12 7 18 4-2 4-7 8 10 4 18v10zM4 43h40" fill="#ff8a2f" />
      ),
      isPresent: () => true,
    },
  }),
};
