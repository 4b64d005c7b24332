import type { Tune } from '../../../../stage/sound/music.ts';

/** A bossa nova for people in berets: piano and a breathy flute, in F, with a sly G flat on the way home. */
export const TUNE: Tune = {
  tempo: { calm: 96, frantic: 142 },
  layers: [
    {
      from: 0,
      notes: `F2 . . C3 C3 . . F2 F2 . . C3 C3 . . F#2 | G2 . . D3 D3 . . G2 C3 . . G2 G2 . . Ab2
              A2 . . E3 E3 . . A2 D3 . . A2 A2 . . Ab2 | G2 . . D3 D3 . . G2 Gb2 . . Db3 Db3 . . Gb2`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.22, volume: 0.14 }],
    },
    {
      // Each note brings the fifth above it, which makes a chord with the bass.
      from: 0,
      notes: `A3 . . A3 . . A3 . . . A3 . . A3 . . | Bb3 . . Bb3 . . Bb3 . . . Bb3 . . Bb3 . .
              C4 . . C4 . . C4 . . . A3 . . A3 . . | Bb3 . . Bb3 . . Bb3 . . . Bb3 . . Bb3 . .`,
      voice: (pitch) => [
        { wave: 'sine', pitch, length: 0.2, volume: 0.04 },
        { wave: 'sine', pitch: pitch * 1.5, length: 0.2, volume: 0.04 },
      ],
    },
    {
      from: 0,
      notes: `. . A5 . G5 . E5 G5 . . . . . . C5 D5 | F5 . . D5 . . Bb4 E5 . . . . . . . .
              . . C6 . B5 . G5 E5 . . F5 . A5 . . . | . . A5 . F5 . D5 . Eb5 . . Db5 . . Bb4 .
              C5 . . E5 . . A5 C6 . . . . A5 . G5 . | Bb5 . . A5 . . F5 G5 . . . . . . E5 F5
              G5 . . E5 . . C5 F5 . . . . E5 . D5 . | A5 . . F5 . . D5 Ab5 . . . . Gb5 . . .`,
      voice: (pitch) => [
        { wave: 'sine', pitch, length: 0.36, volume: 0.075, attack: 0.04 },
        { wave: 'noise', pitch: pitch * 3, length: 0.07, volume: 0.02, attack: 0.02 },
      ],
    },
    {
      from: 0.1,
      notes: 'B8 . G8 B8 B8 . G8 B8',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.05, volume: 0.05, attack: 0.015 }],
    },
    {
      // The clave.
      from: 0.3,
      notes: 'D6 . . D6 . . D6 . . . D6 . . D6 . .',
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.035, volume: 0.11 }],
    },
    {
      // From here on it is a samba: the big drum, and then the bells.
      from: 0.5,
      notes: 'E3 . . . B2 . . B2',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 55, length: 0.16, volume: 0.19 }],
    },
    {
      from: 0.7,
      notes: 'C6 . C6 . G5 G5 . C6 . C6 . G5 G5 . G5 .',
      voice: (pitch) => [{ wave: 'square', pitch, length: 0.07, volume: 0.03 }],
    },
  ],
};
