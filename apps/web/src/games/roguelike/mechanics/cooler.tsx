import { cooler, puddles } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, sin } from '../../../stage/maths.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { afterThePlayer } from '../audio/sounds.ts';
import { ACCENTS, VIOLETS } from '../machine-colours.ts';
import { cooler as coolerModel, puddle } from '../models/cooler.ts';
import { above } from '../moves.ts';
import { words } from '../words.ts';
import { attackSound } from './chasers.ts';
import { defineView, hasTimeToRead } from './view.ts';

const GLUG = afterThePlayer(
  [0, 0.08, 0.16].map((delay) => ({ wave: 'sine', pitch: 160, slideTo: 380, delay, length: 0.07, volume: 0.4 })),
);
const DRIP = afterThePlayer([{ wave: 'sine', pitch: 500, slideTo: 1100, length: 0.06, volume: 0.18 }]);
const SPLASH: Sound = [{ wave: 'noise', pitch: 1200, slideTo: 350, length: 0.3, volume: 0.45 }];

export const coolerView = defineView(cooler, {
  createActor: (_shown, { machines }) =>
    machines.draw(cooler.name, {
      model: coolerModel,
      hopHeight: 0.18,
      animate(instance, clock, thrust) {
        instance.root.rotation.z = sin(clock * 5) * 0.07;
        instance.joint('head').stretch(sin(clock * 7) * 0.1 + thrust * 0.4);
      },
    }),

  sounds: (state, play) => ({
    'enemy-attacked': attackSound(state, cooler.name, GLUG, play),
    'puddle-left': (_enemy, tile) => play(DRIP, tile),
  }),

  card: {
    words: ({ rules }) => words.features.cooler(rules.puddles?.cost ?? 0),
    Picture: () => (
      <>
        <rect x="14" y="3" width="20" height="20" rx="7" fill={ACCENTS.cooler} />
        <rect x="11" y="22" width="26" height="23" rx="4" fill={VIOLETS.light} />
        <path d="M17 29l5 3M31 29l-5 3" />
      </>
    ),
    isPresent: (state) => hasTimeToRead(state) && state.level.enemies.some(({ kind }) => kind === cooler.name),
  },
});

export const puddlesView = defineView(puddles, {
  createActor(shown, { props }) {
    const byTile = new Map<number, Instance>();
    return {
      on: { 'puddle-splashed': (tile) => props.puffs.emit(SPRAYS.splash, 14, ...above(shown.state.rules, tile)) },
      update(_blend, elapsed) {
        const { rules, level } = shown.state;
        for (const tile of level.puddles) {
          if (!byTile.has(tile)) byTile.set(tile, props.mark(puddle, above(rules, tile), 0));
        }
        for (const [tile, { root }] of byTile) {
          const size = level.puddles.includes(tile) ? 1 + sin(props.clock * 2 + tile) * 0.05 : 0;
          root.scale.setScalar(approach(root.scale.x, size, 9, elapsed));
        }
      },
    };
  },

  sounds: (_state, play) => ({ 'puddle-splashed': () => play(SPLASH) }),
});
