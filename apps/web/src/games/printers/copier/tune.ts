import type { Tune } from '../../../stage/sound/music.ts';

/** A villain's march in D minor. Each phase is quicker, and brings in more of the band. */
export const COPIER_TUNE: Tune = {
  tempo: { calm: 116, frantic: 164 },
  layers: [
    {
      from: 0,
      notes: `D3 . D3 . D3 . Eb3 D3 . D3 . D3 C3 . C#3 . | D3 . D3 . D3 . Eb3 D3 . D3 . D3 F3 . Eb3 .
              Bb2 . Bb2 . Bb2 . C3 Bb2 . Bb2 . Bb2 D3 . Bb2 . | A2 . A2 . A2 . Bb2 A2 . A2 . A2 C#3 . E3 .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.15, volume: 0.19 }],
    },
    {
      from: 0,
      notes: `D5 . . . . . A4 . D5 . . F5 . . E5 . | Eb5 . . . D5 . . . . . . . . . . .
              F5 . . . . . D5 . F5 . . Bb5 . . A5 . | G#5 . . . A5 . . . . . E5 . C#5 . A4 .
              D5 . . . . . A4 . D5 . . F5 . . A5 . | Bb5 . . . A5 . . . F5 . . . D5 . . .
              G5 . . F5 . . D5 . Bb4 . . D5 . . F5 . | E5 . . . Bb4 . . . A4 . . . C#5 . E5 .`,
      voice: (pitch) => [
        { wave: 'sawtooth', pitch, length: 0.36, volume: 0.06, attack: 0.02 },
        { wave: 'triangle', pitch: pitch / 2, length: 0.36, volume: 0.055 },
      ],
    },
    {
      from: 0,
      notes: '. . . . G6 . . . . . . . G6 . G6 G6',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.08, volume: 0.11 }],
    },
    {
      from: 0.35,
      notes: 'D3 . . . D3 . . . D3 . . . D3 . . .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 45, length: 0.14, volume: 0.2 }],
    },
    {
      from: 0.35,
      notes: `. . F4 . . . F4 . . . F4 . . F4 . . | . . F#4 . . . F#4 . . . F#4 . . F#4 . .
              . . F4 . . . F4 . . . F4 . . F4 . . | . . E4 . . . E4 . . . G4 . . G4 . .`,
      voice: (pitch) => [{ wave: 'square', pitch, length: 0.1, volume: 0.038 }],
    },
    {
      from: 0.7,
      notes: `D6 A5 F5 A5 D6 A5 F5 A5 D6 A5 F5 A5 F6 D6 A5 D6 | D6 A5 F#5 A5 Eb6 A5 F#5 A5 D6 A5 F#5 A5 C6 A5 F#5 A5
              D6 Bb5 F5 Bb5 D6 Bb5 F5 Bb5 D6 Bb5 F5 Bb5 F6 D6 Bb5 D6 | C#6 A5 E5 A5 C#6 A5 E5 A5 E6 C#6 A5 C#6 G6 E6 C#6 A5`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.08, volume: 0.044 }],
    },
    {
      from: 0.7,
      notes: 'C9 . C9 C9',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.035, volume: 0.065 }],
    },
  ],
};
