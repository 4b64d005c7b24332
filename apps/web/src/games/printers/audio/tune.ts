import type { Tune } from '../../../stage/sound/music.ts';

/** Hold music that quickens as the queue fills: eight bars over C, A minor, D minor and G. */
export const TUNE: Tune = {
  tempo: { calm: 104, frantic: 158 },
  layers: [
    {
      from: 0,
      notes: `C3 . . C3 . . G2 . C3 . . E3 . . G3 . | A2 . . A2 . . E2 . A2 . . C3 . . E3 .
              D3 . . D3 . . A2 . D3 . . F3 . . A2 . | G2 . . G2 . . D3 . G2 . A2 . Bb2 . B2 .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.24, volume: 0.17 }],
    },
    {
      from: 0,
      notes: `E5 . G5 . . E5 . . D5 . C5 . . . G4 . | A4 . C5 . . E5 . . . . . . . . . .
              F5 . A5 . . F5 . . E5 . D5 . . . A4 . | B4 . D5 . . G5 . . . . . . F5 . D5 .
              E5 . G5 . . C6 . . B5 . G5 . . . E5 . | A5 . . G5 . . E5 . . . C5 . . . . .
              D5 . F5 . . A5 . . G5 . F5 . . . D5 . | G5 . . F5 . . D5 . B4 . . . G4 . . .`,
      voice: (pitch) => [
        { wave: 'sine', pitch, length: 0.34, volume: 0.08 },
        { wave: 'sine', pitch: pitch * 4, length: 0.06, volume: 0.015 },
      ],
    },
    {
      from: 0.1,
      notes: '. . C9 . . . C9 . . . C9 . . C9 C9 .',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.04, volume: 0.07 }],
    },
    {
      from: 0.3,
      notes: 'C3 . . . C3 . . . C3 . . . C3 . . C3',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 45, length: 0.13, volume: 0.2 }],
    },
    {
      from: 0.5,
      notes: '. . . . A6 . . . . . . . A6 . . .',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.12, volume: 0.14 }],
    },
    {
      from: 0.7,
      notes: `C4 E4 G4 E4 C4 E4 G4 E4 C4 E4 G4 E4 C5 G4 E4 G4 | A3 C4 E4 C4 A3 C4 E4 C4 A3 C4 E4 C4 A4 E4 C4 E4
              D4 F4 A4 F4 D4 F4 A4 F4 D4 F4 A4 F4 D5 A4 F4 A4 | B3 D4 F4 D4 B3 D4 F4 D4 Ab4 F4 D4 F4 Ab4 B4 D5 F5`,
      voice: (pitch) => [{ wave: 'square', pitch, length: 0.09, volume: 0.03 }],
    },
  ],
};
