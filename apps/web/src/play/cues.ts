import type { Sound, Tone } from '../stage/sound/speaker.ts';

export function arpeggio(pitches: readonly number[], gap: number, volume: number): Tone[] {
  return pitches.map((pitch, note) => ({
    wave: 'triangle',
    pitch,
    delay: note * gap,
    length: note === pitches.length - 1 ? 0.6 : 0.2,
    volume,
  }));
}

export function beeps(wave: Tone['wave'], pitches: readonly number[], gap: number, volume: number): Tone[] {
  return pitches.map((pitch, note) => ({ wave, pitch, delay: note * gap, length: gap * 0.8, volume }));
}

/** The sounds that every game and menu shares. */
export const CUES = {
  press: [{ wave: 'triangle', pitch: 520, slideTo: 700, length: 0.06, volume: 0.24 }],
  beat: [{ wave: 'triangle', pitch: 523, length: 0.14, volume: 0.3 }],
  go: [
    { wave: 'triangle', pitch: 1047, length: 0.35, volume: 0.3 },
    { wave: 'triangle', pitch: 784, length: 0.35, volume: 0.2 },
  ],
  pause: [{ wave: 'triangle', pitch: 620, slideTo: 310, length: 0.14, volume: 0.22 }],
  overtake: arpeggio([784, 988, 1175, 1568], 0.06, 0.22),
  fanfare: [
    ...arpeggio([523, 659, 784, 1047, 784, 1047, 1319], 0.1, 0.26),
    ...arpeggio([262, 330, 392, 523], 0.2, 0.2),
  ],
} as const satisfies Record<string, Sound>;

export type Cue = keyof typeof CUES;
