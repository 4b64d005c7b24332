import type { Tune } from '../../../stage/sound/music.ts';

/** A street seller's skipping tune, on five notes in triple time. It quickens as the break runs out. */
export const TUNE: Tune = {
  tempo: { calm: 96, frantic: 132 },
  layers: [
    {
      from: 0,
      notes:
        'D3 . . A2 . . D3 . . A2 . B2 | G2 . . D3 . . G2 . . B2 . . | B2 . . F#3 . . E3 . . B2 . . | A2 . . E3 . . A2 . B2 C#3 . .',
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.22, volume: 0.2 }],
    },
    {
      from: 0,
      notes: `A4 . B4 D5 . . E5 . D5 B4 . . | D5 . . B4 . A4 B4 . . . . . | F#5 . E5 D5 . . E5 . F#5 A5 . . | E5 . . . . D5 E5 . . . . .
              A5 . F#5 E5 . . F#5 . E5 D5 . . | B4 . D5 E5 . D5 B4 . . . . . | B4 . D5 F#5 . . E5 . D5 B4 . . | A4 . B4 E5 . . D5 . . . . .`,
      voice: (pitch) => [
        { wave: 'triangle', pitch, length: 0.2, volume: 0.1 },
        { wave: 'sine', pitch: pitch * 2, length: 0.07, volume: 0.035 },
      ],
    },
    {
      from: 0.3,
      notes: 'D3 . . . . . D3 . . . . D3',
      voice: (pitch) => [{ wave: 'sine', pitch, slideTo: 70, length: 0.12, volume: 0.21 }],
    },
    { from: 0.6, notes: '. . A6 A6 . .', voice: (pitch) => [{ wave: 'square', pitch, length: 0.02, volume: 0.035 }] },
  ],
};
