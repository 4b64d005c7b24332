import { chasers, type RoguelikeState, shredder, vacuum } from '@out-of-order/games/roguelike';
import { range, sin } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { afterThePlayer } from '../audio/sounds.ts';
import { shredder as shredderModel } from '../models/shredder.ts';
import { vacuum as vacuumModel } from '../models/vacuum.ts';
import { defineView } from './view.ts';

const MOTOR = afterThePlayer([{ wave: 'sawtooth', pitch: 95, slideTo: 150, length: 0.16, volume: 0.1, attack: 0.04 }]);
const SWERVE = afterThePlayer([{ wave: 'square', pitch: 330, slideTo: 210, length: 0.1, volume: 0.06 }]);
const STRAIN = afterThePlayer([{ wave: 'square', pitch: 70, length: 0.12, volume: 0.1 }]);
const NIP = afterThePlayer([
  { wave: 'noise', pitch: 500, slideTo: 3200, length: 0.14, volume: 0.4 },
  { wave: 'sine', pitch: 180, slideTo: 55, delay: 0.05, length: 0.18, volume: 0.6 },
]);
const BITE = afterThePlayer([
  ...range(6).map(
    (tooth): Tone => ({ wave: 'noise', pitch: 3400 - tooth * 300, delay: tooth * 0.04, length: 0.03, volume: 0.45 }),
  ),
  { wave: 'sawtooth', pitch: 110, slideTo: 50, length: 0.32, volume: 0.28 },
]);

export const chasersView = defineView(chasers, {
  createActor: (_shown, { machines }) => ({ on: { 'enemy-stayed': (enemy) => machines.at(enemy)?.strain() } }),

  sounds: (_state, play) => ({
    'enemy-moved': (_enemy, tile) => play(MOTOR, tile),
    'enemy-sidestepped': (_enemy, tile) => play(SWERVE, tile),
    'enemy-stayed': (_enemy, tile) => play(STRAIN, tile),
  }),
});

export const vacuumView = defineView(vacuum, {
  createActor: (_shown, { machines }) =>
    machines.draw(vacuum.name, {
      model: vacuumModel,
      hopHeight: 0.08,
      animate(instance, clock) {
        instance.joint('left').rotation.y = clock * 9;
        instance.joint('right').rotation.y = -clock * 9;
        instance.joint('head').stretch(sin(clock * 5) * 0.2);
      },
    }),

  sounds: (state, play) => ({ 'enemy-attacked': attackSound(state, vacuum.name, NIP, play) }),
});

export const shredderView = defineView(shredder, {
  createActor: (_shown, { machines }) =>
    machines.draw(shredder.name, {
      model: shredderModel,
      hopHeight: 0.24,
      animate(instance, clock, thrust) {
        instance.joint('head').rotation.x = sin(clock * 6) * 0.1 + thrust * 0.45;
        instance.joint('left').rotation.x = sin(clock * 4) * 0.3 + thrust;
        instance.joint('right').rotation.x = -sin(clock * 4) * 0.3 + thrust;
      },
    }),

  sounds: (state, play) => ({ 'enemy-attacked': attackSound(state, shredder.name, BITE, play) }),
});

/** Plays the sound if the enemy that attacked is of this kind. */
export function attackSound(
  { level }: RoguelikeState,
  kind: string,
  sound: Sound,
  play: (sound: Sound, from: number) => void,
): (enemy: number) => void {
  return (index) => {
    const enemy = level.enemies[index];
    if (enemy?.kind === kind) play(sound, enemy.tile);
  };
}
