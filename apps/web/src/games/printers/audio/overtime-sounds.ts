import type { ColleagueKind, HappeningKind, OvertimeEvent } from '@out-of-order/games/printers';
import { arpeggio } from '../../../play/cues.ts';
import { range } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';

const beeps = (wave: Tone['wave'], pitches: readonly number[], gap: number, volume: number): Sound =>
  pitches.map((pitch, note) => ({ wave, pitch, delay: note * gap, length: gap * 0.8, volume }));

const CRASH: Sound = [
  { wave: 'sine', pitch: 140, slideTo: 45, length: 0.22, volume: 0.6 },
  { wave: 'noise', pitch: 2400, slideTo: 600, length: 0.25, volume: 0.4 },
];

/** A cough, a bicycle bell, and a typewriter. */
export const ARRIVAL_SOUNDS: Readonly<Record<ColleagueKind, Sound>> = {
  manager: [0, 0.16].map((delay) => ({ wave: 'sawtooth', pitch: 130, slideTo: 90, delay, length: 0.12, volume: 0.2 })),
  cart: beeps('sine', [2093, 2637, 2093, 2637], 0.07, 0.16),
  writer: [
    ...beeps('noise', [3000, 3600, 2800, 3400], 0.08, 0.3),
    { wave: 'sine', pitch: 2349, delay: 0.36, length: 0.3, volume: 0.14 },
  ],
};

export const HAPPENING_SOUNDS: Readonly<Record<HappeningKind, Sound>> = {
  deadline: beeps('square', [1319, 1319, 1319, 1319], 0.11, 0.07),
  mopping: [0, 0.25].map((delay) => ({
    wave: 'noise',
    pitch: 500,
    slideTo: 1800,
    delay,
    length: 0.2,
    volume: 0.35,
    attack: 0.08,
  })),
  drill: beeps(
    'triangle',
    range(16).map((strike) => (strike % 2 ? 1480 : 1568)),
    0.06,
    0.16,
  ),
};

export const OVERTIME_SOUNDS: Record<OvertimeEvent, Sound> = {
  dashed: [{ wave: 'noise', pitch: 700, slideTo: 4200, length: 0.18, volume: 0.4, attack: 0.03 }],
  'dash-ready': [{ wave: 'sine', pitch: 1175, length: 0.05, volume: 0.07 }],
  'coffee-brewed': arpeggio([1319, 1760], 0.1, 0.12),
  'coffee-taken': [
    { wave: 'noise', pitch: 700, slideTo: 2400, length: 0.16, volume: 0.25, attack: 0.06 },
    ...arpeggio([523, 659, 784, 1047, 1319], 0.045, 0.2),
  ],
  slipped: [{ wave: 'sine', pitch: 900, slideTo: 1900, length: 0.18, volume: 0.15 }],
  'wrench-dropped': beeps('triangle', [1130, 1420, 1190], 0.1, 0.2),
  'wrench-recovered': [{ wave: 'triangle', pitch: 880, slideTo: 1320, length: 0.16, volume: 0.28 }],
  'colleague-announced': [],
  'colleague-arrived': [{ wave: 'sine', pitch: 180, slideTo: 560, length: 0.12, volume: 0.18 }],
  'colleague-left': [{ wave: 'noise', pitch: 1500, slideTo: 500, length: 0.14, volume: 0.15 }],
  'manager-noticed': beeps('triangle', [196, 262], 0.12, 0.22),
  'meeting-called': beeps('sawtooth', [150, 135, 160, 130, 145, 110], 0.15, 0.13),
  'cart-hit': CRASH,
  'writer-stopped': arpeggio([784, 1175], 0.07, 0.2),
  'printer-jammed': beeps('noise', [900, 700, 500], 0.07, 0.5),
  'intern-flattened': [{ wave: 'square', pitch: 520, slideTo: 90, length: 0.16, volume: 0.12 }],
  'intern-left': [{ wave: 'sine', pitch: 700, slideTo: 260, length: 0.08, volume: 0.1 }],
  'happening-announced': arpeggio([784, 659, 523], 0.16, 0.16),
  'happening-began': [],
  'happening-ended': arpeggio([523, 784], 0.12, 0.1),
};
