import type { Department, StarScores } from '@out-of-order/engine';

/** By version. Reaching the lift earns one star, and only the solver's score earns three. */
export const PUZZLE_STARS: Readonly<Record<Department, readonly StarScores[]>> = {
  'post-room': [[1, 11, 15]],
  sales: [[1, 7, 11]],
  studio: [[1, 10, 12]],
  archives: [[1, 8, 12]],
  'server-room': [[1, 10, 14]],
  boardroom: [[1, 12, 18]],
};
