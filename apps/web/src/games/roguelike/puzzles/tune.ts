import type { Tune } from '../../../stage/sound/music.ts';

/** Slow, in D Dorian, with a clock in the room. It never hurries, since a puzzle is to be thought about. */
export const THINKING: Tune = {
  tempo: { calm: 68, frantic: 68 },
  layers: [
    {
      from: 0,
      notes: `D3 . . . . . A3 . . . . . F3 . . . | G3 . . . . . D3 . . . . . B3 . . .
              F3 . . . . . C4 . . . . . A3 . . . | E3 . . . . . G3 . . . . . A3 . . .`,
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.6, volume: 0.15 }],
    },
    {
      // Each phrase is a question, and only the last is answered.
      from: 0,
      notes: `. . F4 . A4 . C5 . E5 . . . . . . . | . . D5 . B4 . . . E5 . . . . . . .
              . . A4 . C5 . E5 . G5 . . . . . F5 . | E5 . . . . . . . . . . . . . . .
              . . F5 . E5 . C5 . A4 . . . . . . . | . . B4 . D5 . . . G5 . . . . . . .
              . . A5 . G5 . E5 . C5 . . . E5 . . . | D5 . . . . . . . . . . . . . . .`,
      voice: (pitch) => [
        { wave: 'sine', pitch, length: 0.9, volume: 0.075 },
        { wave: 'sine', pitch: pitch * 2, length: 0.15, volume: 0.015 },
      ],
    },
    {
      from: 0,
      notes: 'D6 . . . A5 . . .',
      voice: (pitch) => [{ wave: 'triangle', pitch, length: 0.025, volume: 0.04 }],
    },
  ],
};
