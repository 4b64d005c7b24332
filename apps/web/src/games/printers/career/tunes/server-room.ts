import type { Tune } from '../../../../stage/sound/music.ts';

/** What the racks hum to themselves: eight bars of chip music over E minor, C, G and B. */
export const TUNE: Tune = {
  tempo: { calm: 112, frantic: 156 },
  layers: [
    {
      from: 0,
      notes: `E2 . E3 . E2 . E3 E2 . E2 E3 . E2 . D3 . | C3 . C4 . C3 . C4 C3 . C3 C4 . C3 . B2 .
              G2 . G3 . G2 . G3 G2 . G2 G3 . G2 . A2 . | B2 . B3 . B2 . B3 B2 . B2 A3 . F#3 . D#3 .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.14, volume: 0.17 }],
    },
    {
      from: 0,
      notes: `B4 . . E5 . . G5 . F#5 . . E5 . . B4 . | C5 . . E5 . . G5 . . . . . A5 . G5 .
              D5 . . G5 . . B5 . A5 . . G5 . . D5 . | F#5 . . D#5 . . B4 . . . . . . . . .
              B5 . . G5 . . E5 . B5 . . A5 . . G5 . | E5 . . G5 . . C6 . . . . . B5 . A5 .
              B5 . . G5 . . D5 . G5 . . A5 . . B5 . | F#5 . . . A5 . . . F#5 . . . D#5 . . .`,
      // Each note comes back once, as it would in a room of metal.
      voice: (pitch) => [
        { wave: 'square', pitch, length: 0.16, volume: 0.035 },
        { wave: 'sine', pitch, length: 0.3, volume: 0.05 },
        { wave: 'sine', pitch, delay: 0.26, length: 0.2, volume: 0.025 },
      ],
    },
    {
      from: 0,
      notes: `. . . . . . . . . . . . . . . . | . . . . . . . . E6 B6 G6 . . . . .
              . . . . . . . . . . . . . . . . | . . . . . . . . B6 F#6 . B6 D#6 A6 . .`,
      voice: (pitch) => [{ wave: 'sine', pitch, length: 0.05, volume: 0.035 }],
    },
    {
      from: 0.1,
      notes: 'E3 . . . E3 . . . E3 . . . E3 . . .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 48, length: 0.12, volume: 0.19 }],
    },
    {
      from: 0.3,
      notes: '. . E9 E9 . . E9 . . . E9 E9 . E9 E9 .',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.03, volume: 0.07 }],
    },
    {
      from: 0.5,
      notes: '. . . . B6 . . . . . . . B6 . . B6',
      voice: (pitch) => [{ wave: 'noise', pitch, slideTo: 900, length: 0.1, volume: 0.13 }],
    },
    {
      from: 0.7,
      notes: `E4 B4 G4 E5 E4 B4 G4 E5 E4 B4 G4 E5 E4 B4 G4 E5 | E4 C5 G4 E5 E4 C5 G4 E5 E4 C5 G4 E5 E4 C5 G4 E5
              D4 B4 G4 D5 D4 B4 G4 D5 D4 B4 G4 D5 D4 B4 G4 D5 | D#4 B4 F#4 D#5 D#4 B4 F#4 D#5 F#4 A4 B4 D#5 F#5 A5 B5 D#6`,
      voice: (pitch) => [{ wave: 'sawtooth', pitch, length: 0.08, volume: 0.035 }],
    },
  ],
};
