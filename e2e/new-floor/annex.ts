// A floor that the game does not have. It is data: an outline, figures and a list of mechanics.
import { seconds } from '@out-of-order/engine';
import {
  breakdowns,
  CLASSIC_1,
  defineRules,
  interns,
  queue,
  repairs,
  tilesPerSecond,
} from '@out-of-order/games/printers';
import { conveyor } from './conveyor.ts';

export const ANNEX = defineRules([conveyor, interns, breakdowns, repairs, queue], {
  ...CLASSIC_1,
  stepCap: seconds(180),
  seats: 2,
  floorPlan: [
    '*..P....P.....P...C',
    '...................',
    'P....DD.....DD.....',
    '..................P',
    '....@.........@....',
    '...................',
    'C..........P......*',
    '........',
    '...DD..P',
    '........',
    'P.......',
    '........',
    '*...P..C',
  ],
  door: { column: 0, row: 4 },
  conveyor: { row: 5, fromColumn: 2, toColumn: 8, speed: tilesPerSecond(2) },
});
