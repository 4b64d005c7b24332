// The sounds that every night has. Each mechanic's view has its own.
import type { RoguelikeEvent } from '@out-of-order/games/roguelike';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { MACHINE_DELAY } from '../scene/piece.ts';

export function afterThePlayer(sound: Sound): Sound {
  return sound.map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + MACHINE_DELAY }));
}

export const THUD: Sound = [
  { wave: 'sine', pitch: 120, slideTo: 70, length: 0.1, volume: 0.45 },
  { wave: 'noise', pitch: 400, length: 0.05, volume: 0.15 },
];

export const EVENT_SOUNDS: Partial<Record<RoguelikeEvent, Sound>> = {
  'player-moved': [
    { wave: 'sine', pitch: 330, slideTo: 520, length: 0.09, volume: 0.34 },
    { wave: 'noise', pitch: 500, slideTo: 250, delay: 0.12, length: 0.05, volume: 0.24 },
  ],
  'turn-passed': [{ wave: 'triangle', pitch: 440, slideTo: 210, length: 0.3, volume: 0.22 }],
  // Doors, a motor winding up, and the bell.
  'level-reached': [
    { wave: 'noise', pitch: 900, slideTo: 2600, length: 0.16, volume: 0.14 },
    { wave: 'sawtooth', pitch: 70, slideTo: 260, delay: 0.1, length: 0.32, volume: 0.09, attack: 0.1 },
    { wave: 'sine', pitch: 1319, delay: 0.36, length: 0.6, volume: 0.21 },
    { wave: 'sine', pitch: 1047, delay: 0.56, length: 0.8, volume: 0.19 },
  ],
  'blocked-by-edge': THUD,
  'blocked-by-wall': [...THUD, { wave: 'triangle', pitch: 410, length: 0.18, volume: 0.1 }],
  'blocked-by-enemy': [...THUD, { wave: 'square', pitch: 185, length: 0.12, volume: 0.07 }],
};

/** A yawn, and a music box running down. */
export const LULLABY: Sound = [
  { wave: 'triangle', pitch: 420, slideTo: 170, delay: 0.2, length: 0.7, volume: 0.18, attack: 0.2 },
  ...[880, 784, 659, 440].map(
    (pitch, note): Tone => ({ wave: 'sine', pitch, delay: 0.7 + note * 0.3, length: 0.6, volume: 0.16 }),
  ),
];
