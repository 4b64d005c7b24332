import type { Tune } from '../../../../stage/sound/music.ts';

/** The postie whistles on their round, in G: an oom-pah bass, a rubber stamp on the off beat, and a post horn. */
export const TUNE: Tune = {
  tempo: { calm: 112, frantic: 156 },
  layers: [
    {
      from: 0,
      notes: `G2 . . . D3 . . . G2 . . . D3 . B2 . | C3 . . . G3 . . . C3 . . . G3 . E3 .
              G2 . . . D3 . . . E3 . . . B2 . . . | A2 . . . E3 . . . D3 . C3 . B2 . A2 .
              G2 . . . D3 . . . G2 . . . D3 . B2 . | C3 . . . G3 . . . C#3 . . . G3 . . .
              D3 . . . B2 . . . A2 . . . D3 . . . | G2 . . . D3 . . . G3 . . . D3 . . .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.2, volume: 0.17 }],
    },
    {
      from: 0,
      notes: `. . B4 . . . B4 . . . B4 . . . D4 . | . . C5 . . . E4 . . . C5 . . . E4 .
              . . B4 . . . B4 . . . G4 . . . G4 . | . . G4 . . . G4 . . . F#4 . . . F#4 .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.09, volume: 0.05 }],
    },
    {
      from: 0,
      notes: `D5 . . G5 B5 . G5 . D6 . . . B5 . . . | C6 . . B5 A5 . G5 . E5 . . . . . . .
              D5 . . G5 B5 . G5 . E6 . . . D6 . B5 . | A5 . . B5 C#6 . A5 . D6 . . . . . . .
              D5 . . G5 B5 . G5 . D6 . . . B5 . . . | C6 . . D6 E6 . C6 . Bb5 . . . G5 . . .
              B5 . . D6 B5 . G5 . A5 . . B5 A5 . F#5 . | G5 . . . D5 . E5 . G5 . . . . . . .`,
      voice: (pitch) => [
        { wave: 'sine', pitch: pitch * 0.99, slideTo: pitch * 1.01, length: 0.28, volume: 0.075, attack: 0.025 },
      ],
    },
    {
      from: 0.1,
      notes: '. . . . D6 . . . . . . . D6 . . D6',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.05, volume: 0.11 }],
    },
    {
      from: 0.3,
      notes: 'D3 . . . . . . . D3 . . . . . D3 .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 48, length: 0.12, volume: 0.19 }],
    },
    {
      from: 0.5,
      notes: 'B8 . B8 B8 B8 . B8 .',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.035, volume: 0.07 }],
    },
    {
      from: 0.7,
      notes: `D4 . D4 D4 G4 . D4 . G4 . G4 G4 B4 . G4 . | E4 . E4 E4 G4 . E4 . G4 . G4 G4 C5 . G4 .
              D4 . D4 D4 G4 . D4 . G4 . G4 G4 B4 . G4 . | E4 . E4 E4 A4 . E4 . A4 . A4 A4 D5 . A4 .`,
      voice: (pitch) => [{ wave: 'sawtooth', pitch, length: 0.1, volume: 0.04 }],
    },
  ],
};
