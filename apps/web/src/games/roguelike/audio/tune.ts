import type { Tune } from '../../../stage/sound/music.ts';

/** On tiptoe in A minor. A heartbeat joins in as the energy runs low. */
export const TUNE: Tune = {
  tempo: { calm: 80, frantic: 104 },
  layers: [
    {
      from: 0,
      notes: `A2 . . . C3 . . . E3 . . . Eb3 . . . | D3 . . . F3 . . . A2 . . . B2 . . .
              F2 . . . A2 . . . C3 . . . B2 . . .  | E2 . . . G#2 . . . B2 . . . E3 . D3 .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.22, volume: 0.24 }],
    },
    {
      from: 0,
      notes: `. . . . . . E5 . . . C5 . A4 . . . | . . . . . . F5 . . . D5 . . . . .
              . . . . . . C5 . . . A4 . F5 . . . | E5 . . . . . B4 . . . G#4 . . . . .
              . . A5 . . . E5 . . . . . C5 . . . | . . D5 . F5 . A5 . . . . . . . . .
              . . A5 . . . F5 . . . C5 . . . . . | B4 . . . D5 . . . E5 . . . . . . .`,
      voice: (pitch) => [
        { wave: 'sine', pitch, length: 0.7, volume: 0.08 },
        { wave: 'sine', pitch, delay: 0.28, length: 0.5, volume: 0.025 },
      ],
    },
    {
      from: 0.35,
      notes: '. . C9 . . . C8 .',
      voice: (pitch) => [{ wave: 'noise', pitch, length: 0.03, volume: 0.1 }],
    },
    {
      from: 0.65,
      notes: 'A2 A2 . .',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 40, length: 0.12, volume: 0.26 }],
    },
  ],
};
