import type { Tune } from '../../stage/sound/music.ts';

/** The hold music of Printer Panic, off hold at last: eight bars over F, G, E minor and A minor, home to C. */
export const ANTHEM: Tune = {
  tempo: { calm: 118, frantic: 118 },
  layers: [
    {
      from: 0,
      notes: `F2 . F3 . F2 . F3 . F2 . F3 . A2 . C3 . | G2 . G3 . G2 . G3 . G2 . G3 . B2 . D3 .
              E2 . E3 . E2 . E3 . E2 . E3 . G2 . B2 . | A2 . A3 . A2 . A3 . A2 . G2 . F2 . E2 .
              F2 . F3 . F2 . F3 . F2 . F3 . A2 . C3 . | G2 . G3 . G2 . G3 . G2 . A2 . B2 . G2 .
              C3 . C4 . C3 . C4 . G2 . G3 . G2 . G3 . | C3 . . C3 . . C3 . C3 . . . G2 . E2 .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.2, volume: 0.13 }],
    },
    {
      from: 0,
      notes: `A5 . C6 . . A5 . . G5 . F5 . . . C5 . | D5 . G5 . . B5 . . . . . . A5 . G5 .
              G5 . B5 . . G5 . . E5 . D5 . . . B4 . | C5 . E5 . . A5 . . . . . . G5 . A5 .
              C6 . . A5 . . C6 . D6 . C6 . . . A5 . | B5 . . G5 . . B5 . D6 . . . B5 . . .
              E6 . G6 . . E6 . . D6 . C6 . . . G5 . | C6 . . . . . . . . . . . E5 . G5 .`,
      voice: (pitch) => [
        { wave: 'triangle', pitch, length: 0.32, volume: 0.079 },
        { wave: 'sine', pitch: pitch / 2, length: 0.3, volume: 0.035 },
      ],
    },
    {
      from: 0,
      notes: 'C3 . . . C3 . . . C3 . . . C3 . . .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 45, length: 0.13, volume: 0.16 }],
    },
    {
      from: 0,
      notes: '. . C9 . A6 . C9 . . . C9 . A6 . C9 C9',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.07, volume: 0.07 }],
    },
  ],
};
