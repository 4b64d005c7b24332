import { copier, lineOfFire } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../office/sprays.ts';
import { sin, turnBetween } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { afterThePlayer } from '../audio/sounds.ts';
import { ACCENTS, VIOLETS } from '../machine-colours.ts';
import { copier as copierModel } from '../models/copier.ts';
import { above, lookOf } from '../moves.ts';
import type { MachineLook } from '../scene/machines.ts';
import { words } from '../words.ts';
import { attackSound } from './chasers.ts';
import { defineView, hasTimeToRead } from './view.ts';

const WHOOSH = afterThePlayer([{ wave: 'noise', pitch: 4800, slideTo: 1400, length: 0.16, volume: 0.2 }]);
const PAPER_CUTS = afterThePlayer(
  [0, 0.05, 0.1, 0.15].map((delay) => ({ wave: 'noise', pitch: 6000, delay, length: 0.03, volume: 0.5 })),
);

const LOOK: MachineLook = {
  model: copierModel,
  hopHeight: 0,
  animate(instance, clock, thrust, { aim }) {
    const { dx, dz } = lookOf(aim);
    const head = instance.joint('head');
    instance.root.rotation.y = 0;
    head.rotation.y += turnBetween(head.rotation.y, Math.atan2(dx, dz)) * 0.25;
    head.stretch(sin(clock * 9) * 0.04 - thrust * 0.3);
  },
};

export const copierView = defineView(copier, {
  createActor: (shown, { props, machines }) => ({
    ...machines.draw(copier.name, LOOK),
    on: {
      'copier-fired'(index, aim) {
        const { state } = shown;
        const enemy = state.level.enemies[index];
        machines.at(index)?.strain();
        for (const tile of enemy ? lineOfFire(state, { tile: enemy.tile, aim }) : [])
          props.paper.emit(SPRAYS.strayPage, 1, ...above(state.rules, tile, 0.3));
      },
    },
  }),

  sounds: (state, play) => ({
    'enemy-attacked': attackSound(state, copier.name, PAPER_CUTS, play),
    'copier-fired': (enemy) => play(WHOOSH, state.level.enemies[enemy]?.tile),
  }),

  card: {
    words: () => words.features.copier,
    Picture: () => (
      <>
        <path d="M4 13L32 3l2 7L6 19z" fill={ACCENTS.copier} />
        <rect x="4" y="19" width="30" height="25" rx="4" fill={VIOLETS.light} />
        <path d="M7 22h24v5H7z" fill={ACCENTS.copier} stroke="none" />
        <path d="M26 27h20v9H26z" fill={PALETTE.white} />
      </>
    ),
    isPresent: (state) => hasTimeToRead(state) && state.level.enemies.some(({ kind }) => kind === copier.name),
  },
});
