export type Axis = -1 | 0 | 1;

/** As seen on screen: x to the right, y down. */
export interface Direction {
  readonly x: Axis;
  readonly y: Axis;
}

export type Way = 'Up' | 'Down' | 'Left' | 'Right';

export const DIRECTIONS: Readonly<Record<Way, Direction>> = {
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
};

/** The sine of 22.5°, which splits the circle into eight equal directions. */
const AXIS_THRESHOLD = 0.383;

export function nearestOfEight(x: number, y: number): Direction {
  const axis = (offset: number): Axis =>
    Math.abs(offset) <= AXIS_THRESHOLD * Math.hypot(x, y) ? 0 : offset < 0 ? -1 : 1;
  return { x: axis(x), y: axis(y) };
}

/** Turned clockwise by an angle in radians, to the nearest eighth. */
export function turned({ x, y }: Direction, angle: number): Direction {
  return nearestOfEight(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
}

export function nearestOfFour(x: number, y: number): Way {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'Left' : 'Right';
  return y < 0 ? 'Up' : 'Down';
}
