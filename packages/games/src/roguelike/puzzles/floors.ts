// The six puzzles, with the energy that each starts with. `plan.ts` says what the symbols stand for.
import { definePuzzle } from './plan.ts';
import type { PuzzleRules } from './state.ts';

/** The vacuum gets to the gap first. Draw it out, and go back the way that you came. */
const RETURN_TO_SENDER = definePuzzle(
  24,
  `#......
   ......E
   .###.#.
   .....v.
   @.c..##`,
);

/** Nobody can stand on the plate and walk through the door. Call the cooler into the booth, where it sticks. */
const COLD_CALL = definePuzzle(
  24,
  `......W
   ...#_..
   ...###.
   .....#E
   @....D.`,
);

/** Copiers aim at where you last stopped. Show yourself at the bottom, then cross at the top. */
const NEGATIVE_SPACE = definePuzzle(
  26,
  `.......
   .....C.
   @....CE
   ..C....
   ......#`,
);

/** Lead the shredder to the end of its aisle, and roll the shelf across behind it. */
const FILED_AWAY = definePuzzle(
  30,
  `.....#.
   ..##.F.
   .....#E
   .....#.
   @..#..S`,
);

/** The sleeping shredder plugs the way. Wake it, draw it out, and switch it off again where it does no harm. */
const NIGHT_MODE = definePuzzle(
  36,
  `@...#.E
   .##.#.S
   .##.##.
   .......
   ...!..v
   #....#.`,
);

/** The shelf would hold the door, but it is better used to pen the shredder on the plate. Cash out as you leave. */
const GOLDEN_PARACHUTE = definePuzzle(
  32,
  `...D..#
   @.$#...
   #F.##..
   _..#...
   ..S#..E
   ..##..z`,
);

/** By level, version 1 first. */
export const FLOORS: Readonly<Record<string, readonly PuzzleRules[]>> = {
  'career-post-room-after-hours': [RETURN_TO_SENDER],
  'career-sales-after-hours': [COLD_CALL],
  'career-studio-after-hours': [NEGATIVE_SPACE],
  'career-archives-after-hours': [FILED_AWAY],
  'career-server-room-after-hours': [NIGHT_MODE],
  'career-boardroom-after-hours': [GOLDEN_PARACHUTE],
};
