import type { EnemyKind, RoguelikeEvent, SnackKind } from '@out-of-order/games/roguelike';
import { arpeggio } from '../../../play/cues.ts';
import { range } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { MACHINE_DELAY } from '../scene/piece.ts';

const afterThePlayer = (sound: Sound): Sound =>
  sound.map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + MACHINE_DELAY }));

const THUD: Sound = [
  { wave: 'sine', pitch: 120, slideTo: 70, length: 0.1, volume: 0.45 },
  { wave: 'noise', pitch: 400, length: 0.05, volume: 0.15 },
];

export const EVENT_SOUNDS: Partial<Record<RoguelikeEvent, Sound>> = {
  'player-moved': [
    { wave: 'sine', pitch: 260, slideTo: 420, length: 0.07, volume: 0.18 },
    { wave: 'noise', pitch: 500, slideTo: 250, delay: 0.12, length: 0.05, volume: 0.16 },
  ],
  'enemy-moved': afterThePlayer([
    { wave: 'sawtooth', pitch: 95, slideTo: 150, length: 0.16, volume: 0.07, attack: 0.04 },
  ]),
  'enemy-sidestepped': afterThePlayer([{ wave: 'square', pitch: 330, slideTo: 210, length: 0.1, volume: 0.04 }]),
  'enemy-stayed': afterThePlayer([{ wave: 'square', pitch: 70, length: 0.12, volume: 0.06 }]),
  'turn-passed': [{ wave: 'triangle', pitch: 330, slideTo: 160, length: 0.3, volume: 0.2 }],
  // Doors, a motor winding up, and the bell.
  'level-reached': [
    { wave: 'noise', pitch: 900, slideTo: 2600, length: 0.16, volume: 0.14 },
    { wave: 'sawtooth', pitch: 70, slideTo: 260, delay: 0.1, length: 0.32, volume: 0.09, attack: 0.1 },
    { wave: 'sine', pitch: 1319, delay: 0.36, length: 0.6, volume: 0.24 },
    { wave: 'sine', pitch: 1047, delay: 0.56, length: 0.8, volume: 0.22 },
  ],
  'perk-taken': arpeggio([523, 784, 1047, 1568], 0.07, 0.2),

  'perk-used': [{ wave: 'triangle', pitch: 700, slideTo: 1400, length: 0.12, volume: 0.14 }],
  'enemy-displaced': THUD,
  'enemy-stunned': [{ wave: 'sawtooth', pitch: 400, slideTo: 50, length: 0.35, volume: 0.1 }],
  'enemy-woken': [{ wave: 'sawtooth', pitch: 50, slideTo: 420, delay: 0.3, length: 0.35, volume: 0.12, attack: 0.1 }],
  'copier-fired': afterThePlayer([{ wave: 'noise', pitch: 4800, slideTo: 1400, length: 0.16, volume: 0.2 }]),
  'puddle-left': afterThePlayer([{ wave: 'sine', pitch: 500, slideTo: 1100, length: 0.06, volume: 0.1 }]),
  'puddle-splashed': [{ wave: 'noise', pitch: 2400, slideTo: 500, length: 0.22, volume: 0.4 }],
  'machine-vended': [...THUD, ...arpeggio([988, 1319, 1976], 0.09, 0.2)],
  'blocked-by-edge': THUD,
  'blocked-by-wall': [...THUD, { wave: 'triangle', pitch: 410, length: 0.18, volume: 0.1 }],
  'blocked-by-enemy': [...THUD, { wave: 'square', pitch: 185, length: 0.12, volume: 0.07 }],
};

const BITE: Tone = { wave: 'noise', pitch: 1800, slideTo: 700, length: 0.07, volume: 0.3 };

export const SNACK_SOUNDS: Record<SnackKind, Sound> = {
  coffee: [
    { wave: 'noise', pitch: 700, slideTo: 2400, length: 0.16, volume: 0.22, attack: 0.06 },
    ...arpeggio([659, 880], 0.08, 0.2),
  ],
  doughnut: [BITE, ...arpeggio([659, 880, 1047], 0.07, 0.2)],
  pizza: [BITE, { ...BITE, delay: 0.12 }, ...arpeggio([659, 880, 1047, 1319, 1760], 0.06, 0.2)],
};

export const ATTACK_SOUNDS: Record<EnemyKind, Sound> = {
  cooler: afterThePlayer(
    [0, 0.08, 0.16].map((delay) => ({ wave: 'sine', pitch: 160, slideTo: 380, delay, length: 0.07, volume: 0.4 })),
  ),
  copier: afterThePlayer(
    [0, 0.05, 0.1, 0.15].map((delay) => ({ wave: 'noise', pitch: 6000, delay, length: 0.03, volume: 0.5 })),
  ),
  vacuum: afterThePlayer([
    { wave: 'noise', pitch: 500, slideTo: 3200, length: 0.14, volume: 0.4 },
    { wave: 'sine', pitch: 180, slideTo: 55, delay: 0.05, length: 0.18, volume: 0.6 },
  ]),
  shredder: afterThePlayer([
    ...range(6).map(
      (tooth): Tone => ({ wave: 'noise', pitch: 3400 - tooth * 300, delay: tooth * 0.04, length: 0.03, volume: 0.45 }),
    ),
    { wave: 'sawtooth', pitch: 110, slideTo: 50, length: 0.32, volume: 0.28 },
  ]),
};

/** A yawn, and a music box running down. */
export const LULLABY: Sound = [
  { wave: 'triangle', pitch: 420, slideTo: 170, delay: 0.2, length: 0.7, volume: 0.18, attack: 0.2 },
  ...[880, 784, 659, 440].map(
    (pitch, note): Tone => ({ wave: 'sine', pitch, delay: 0.7 + note * 0.3, length: 0.6, volume: 0.16 }),
  ),
];
