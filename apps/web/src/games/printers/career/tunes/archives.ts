import type { Tune } from '../../../../stage/sound/music.ts';

/** On tiptoe in D minor: a plucked bass that stops to listen, a music box, and somebody who says "shh". */
export const TUNE: Tune = {
  tempo: { calm: 92, frantic: 144 },
  layers: [
    {
      from: 0,
      notes: `D3 . . . F3 . . . A3 . . . F3 . . . | D3 . . . F3 . . . Bb3 . A3 . . . . .
              G2 . . . Bb2 . . . D3 . . . Bb2 . . . | A2 . . . C#3 . . . E3 . . . . . . .
              D3 . . . F3 . . . A3 . . . F3 . . . | Bb2 . . . D3 . . . F3 . . . D3 . . .
              G2 . . . Bb2 . . . A2 . . . C#3 . . . | D3 . A2 . D3 . . . . . . . A2 . B2 C#3`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.17, volume: 0.21 }],
    },
    {
      from: 0,
      notes: `. . A4 . . . D5 . . . E5 F5 . . D5 . | . . A4 . . . D5 . G#5 . A5 . . . . .
              . . G5 . . . D5 . . . F#5 G5 . . Bb5 . | A5 . . G5 . . E5 . C#5 . . . . . . .
              . . A4 . . . D5 . . . E5 F5 . . A5 . | D6 . . . Bb5 . . . . . E5 F5 . . D5 .
              . . G5 . Bb5 . G5 . F5 . . . E5 . . . | D5 . . . D6 . . . . . . . . . . .`,
      voice: (pitch) => [
        { wave: 'sine', pitch, length: 0.26, volume: 0.095 },
        { wave: 'sine', pitch: pitch * 3, length: 0.1, volume: 0.018 },
      ],
    },
    {
      from: 0,
      notes: `${'. '.repeat(58)} C8 . . . . .`,
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.7, volume: 0.07, attack: 0.2 }],
    },
    {
      from: 0.1,
      notes: '. . E6 . . . B5 .',
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.025, volume: 0.06 }],
    },
    {
      from: 0.3,
      notes: 'D3 . . D3 . . . . D3 . . D3 . . . .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 50, length: 0.12, volume: 0.17 }],
    },
    {
      from: 0.5,
      notes: '. . . . D7 . . . . . . . D7 . . D7',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.09, volume: 0.12 }],
    },
    {
      from: 0.7,
      notes: `D4 A4 F4 A4 D4 A4 F4 A4 D4 A4 F4 A4 D4 A4 F4 A4 | D4 A4 F4 A4 D4 A4 F4 A4 D4 G#4 F4 A4 D4 A4 F4 A4
              D4 Bb4 G4 Bb4 D4 Bb4 G4 Bb4 D4 Bb4 G4 Bb4 D4 Bb4 G4 Bb4 | C#4 A4 E4 A4 C#4 A4 E4 A4 C#4 G4 E4 G4 A4 G4 F4 E4
              D4 A4 F4 A4 D4 A4 F4 A4 D4 A4 F4 A4 D4 A4 F4 A4 | D4 Bb4 F4 Bb4 D4 Bb4 F4 Bb4 D4 Bb4 F4 Bb4 D4 Bb4 F4 Bb4
              D4 Bb4 G4 Bb4 D4 Bb4 G4 Bb4 C#4 A4 E4 A4 C#4 A4 E4 A4 | D4 A4 F4 A4 D4 A4 F4 A4 D5 A4 F4 D4 A3 C#4 E4 G4`,
      voice: (pitch) => [{ wave: 'sawtooth', pitch, length: 0.08, volume: 0.035 }],
    },
  ],
};
