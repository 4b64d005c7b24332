import type { Tune } from '../../../../stage/sound/music.ts';

/** A minuet for a harpsichord and a plucked bass, in G, which keeps its manners however fast it has to go. */
export const TUNE: Tune = {
  tempo: { calm: 112, frantic: 160 },
  layers: [
    {
      from: 0,
      notes: `G2 . . . D3 . . . B2 . . . | C3 . . . E3 . . . G3 . . . | A2 . . . C3 . . . E3 . . . | D3 . . . A2 . . . F#3 . . .
              E3 . . . B2 . . . G3 . . . | C3 . . . A2 . . . C#3 . . . | D3 . . . C3 . . . D3 . . . | G2 . . . D3 . . . G3 . . .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.32, volume: 0.2 }],
    },
    {
      from: 0,
      notes: `B4 . . D5 G5 . . . F#5 . G5 . | E5 . . . C5 . E5 . G5 . . . | C5 . . E5 A5 . . . G5 . A5 . | F#5 G5 F#5 . D5 . . . . . . .
              G5 . . F#5 E5 . . . B5 . G5 . | A5 . . G5 E5 . . . A5 . G5 . | F#5 . D5 . E5 . C5 . A4 . F#5 . | G5 A5 G5 . . . D5 . G4 . . .`,
      voice: (pitch) => [
        { wave: 'sawtooth', pitch, length: 0.26, volume: 0.068 },
        { wave: 'triangle', pitch: pitch * 2, length: 0.14, volume: 0.04 },
      ],
    },
    {
      from: 0.2,
      notes: '. . . . B8 . . . B8 . . .',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.05, volume: 0.09 }],
    },
    {
      from: 0.45,
      notes: 'D3 . . . . . . . . . D3 .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 70, length: 0.2, volume: 0.2 }],
    },
    {
      from: 0.7,
      notes: `G4 . D4 . B3 . D4 . G4 . D4 . | G4 . E4 . C4 . E4 . G4 . E4 . | A4 . E4 . C4 . E4 . A4 . E4 . | A4 . F#4 . D4 . F#4 . A4 . F#4 .
              G4 . E4 . B3 . E4 . G4 . E4 . | A4 . E4 . C4 . E4 . A4 . E4 . | A4 . F#4 . C4 . F#4 . A4 . F#4 . | G4 . D4 . B3 . D4 . G4 . B4 .`,
      voice: (pitch) => [{ wave: 'sawtooth', pitch, length: 0.2, volume: 0.045, attack: 0.04 }],
    },
  ],
};
