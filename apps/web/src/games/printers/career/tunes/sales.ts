import type { Tune } from '../../../../stage/sound/music.ts';

/** A pep rally in B flat: a strutting bass, brass that will not take no for an answer, and the bell of a till. */
export const TUNE: Tune = {
  tempo: { calm: 122, frantic: 164 },
  layers: [
    {
      from: 0,
      notes: `Bb2 . . Bb3 . . Bb2 . D3 . F3 . . G3 F3 . | Bb2 . . Bb3 . . Bb2 . Ab3 . F3 . D3 . Bb2 .
              Eb3 . . Eb3 . . Bb2 . Eb3 . G3 . . Eb3 E3 . | F3 . . F3 . . C3 . F2 . G2 . Ab2 . A2 .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.16, volume: 0.19 }],
    },
    {
      from: 0,
      notes: `F4 . Bb4 . D5 . . F5 . . D5 . F5 . G5 F5 | . . . . D5 . Bb4 . C5 Db5 D5 . Bb4 . . .
              G4 . Bb4 . Eb5 . . G5 . . Eb5 . G5 . Ab5 G5 | . . F5 . F5 . F5 . A4 . C5 . Eb5 . . .
              F4 . Bb4 . D5 . . F5 . . D5 . F5 . G5 Bb5 | . . . . Ab5 . F5 . Ab5 G5 F5 . D5 . . .
              Eb5 . G5 . Bb5 . . G5 . . Eb5 . Db5 . C5 . | F5 . . F5 . . F5 . G5 . A5 . Bb5 . . .`,
      voice: (pitch) => [
        { wave: 'sawtooth', pitch, length: 0.19, volume: 0.071, attack: 0.02 },
        { wave: 'sawtooth', pitch: pitch * 1.007, length: 0.16, volume: 0.041, attack: 0.03 },
        { wave: 'triangle', pitch: pitch / 2, length: 0.16, volume: 0.041 },
      ],
    },
    {
      from: 0,
      notes: '. . . . F6 . . . . . . . F6 . . .',
      voice: (pitch) => [0, 0.014].map((delay) => ({ wave: 'noise', pitch, delay, length: 0.06, volume: 0.094 })),
    },
    {
      from: 0.15,
      notes: 'Bb2 . . . Bb2 . . . Bb2 . . . Bb2 . . .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 48, length: 0.12, volume: 0.21 }],
    },
    {
      from: 0.3,
      notes: '. . D9 . . . D9 . . . D9 . . . D9 D9',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.06, volume: 0.071 }],
    },
    {
      from: 0.5,
      notes: `. . D4 . . D4 . . . . D4 . . . . . | . . D4 . . D4 . . . . D4 . . . . .
              . . Eb4 . . Eb4 . . . . Eb4 . . . . . | . . F4 . . F4 . . . . F4 . . F4 . .`,
      voice: (pitch) => [{ wave: 'square', pitch, length: 0.09, volume: 0.041 }],
    },
    {
      from: 0.7,
      notes: '. . . . . . . . . . . . . . . . | . . . . . . . . . . . . . F6 Bb6 .',
      voice: (pitch) => [{ wave: 'sine', pitch, length: 0.3, volume: 0.047 }],
    },
  ],
};
