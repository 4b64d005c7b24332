import type { Point } from './floor.ts';

// An input is the sum of the keys held, as the isometric camera sees them. Opposite keys together are not an input.
export const NONE = 0;
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
/** The bits that steer. Mechanics give meaning to higher ones. */
export const DIRECTIONS = UP | DOWN | LEFT | RIGHT;

const HEADING_BITS = 12;
const FULL = 1 << HEADING_BITS;
// The cosines of 22.5°, 45° and 67.5°, written out because engines round `Math.cos` differently.
const MOST = 3784;
const HALFWAY = 2896;
const LEAST = 1567;

/** A direction over the floor, `FULL` long. */
export type Heading = Readonly<Point>;

export const STILL: Heading = { x: 0, z: 0 };

// The camera looks from +x +z, so one key cuts across the grid, and two keys run along it.
const HEADINGS_BY_INPUT: (Heading | undefined)[] = Array.from({ length: 16 }, () => undefined);
HEADINGS_BY_INPUT[NONE] = STILL;
HEADINGS_BY_INPUT[UP] = { x: -HALFWAY, z: -HALFWAY };
HEADINGS_BY_INPUT[DOWN] = { x: HALFWAY, z: HALFWAY };
HEADINGS_BY_INPUT[LEFT] = { x: -HALFWAY, z: HALFWAY };
HEADINGS_BY_INPUT[RIGHT] = { x: HALFWAY, z: -HALFWAY };
HEADINGS_BY_INPUT[UP | LEFT] = { x: -FULL, z: 0 };
HEADINGS_BY_INPUT[UP | RIGHT] = { x: 0, z: -FULL };
HEADINGS_BY_INPUT[DOWN | LEFT] = { x: 0, z: FULL };
HEADINGS_BY_INPUT[DOWN | RIGHT] = { x: FULL, z: 0 };

export const MOVES: readonly number[] = [UP, DOWN, LEFT, RIGHT, UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT];

/** Sixteen evenly spaced directions. */
export const COMPASS: readonly Heading[] = [
  { x: FULL, z: 0 },
  { x: MOST, z: LEAST },
  { x: HALFWAY, z: HALFWAY },
  { x: LEAST, z: MOST },
].flatMap(({ x, z }) => [
  { x, z },
  { x: 0 - z, z: x },
  { x: -x, z: 0 - z },
  { x: z, z: -x },
]);

/** Undefined for a number that is not an input. */
export function headingOf(input: number): Heading | undefined {
  return HEADINGS_BY_INPUT[input];
}

/** One component of a heading, as a distance at `speed`. It rounds the same way in both directions. */
export function along(component: number, speed: number): number {
  const distance = (Math.abs(component) * speed + (FULL >> 1)) >> HEADING_BITS;
  return component < 0 ? 0 - distance : distance;
}
