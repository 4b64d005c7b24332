import { keyOf, MOVEMENT } from './bindings.ts';

export type Axis = -1 | 0 | 1;

/** As seen on screen: x to the right, y down. */
export interface Direction {
  readonly x: Axis;
  readonly y: Axis;
}

const UP: Direction = { x: 0, y: -1 };
const DOWN: Direction = { x: 0, y: 1 };
const LEFT: Direction = { x: -1, y: 0 };
const RIGHT: Direction = { x: 1, y: 0 };

const WAYS = [
  { direction: UP, arrow: 'ArrowUp', binding: MOVEMENT.up },
  { direction: DOWN, arrow: 'ArrowDown', binding: MOVEMENT.down },
  { direction: LEFT, arrow: 'ArrowLeft', binding: MOVEMENT.left },
  { direction: RIGHT, arrow: 'ArrowRight', binding: MOVEMENT.right },
] as const;

/** The sine of 22.5°, which splits the circle into eight equal directions. */
const AXIS_THRESHOLD = 0.383;

/** By `KeyboardEvent.code`: a key's position, whatever the layout, Caps Lock or input method. */
export function directionOf(code: string): Direction | undefined {
  return WAYS.find(({ arrow, binding }) => code === arrow || code === keyOf(binding))?.direction;
}

export function nearestOfEight(x: number, y: number): Direction {
  const axis = (offset: number): Axis =>
    Math.abs(offset) <= AXIS_THRESHOLD * Math.hypot(x, y) ? 0 : offset < 0 ? -1 : 1;
  return { x: axis(x), y: axis(y) };
}

export function nearestOfFour(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}

/** False while the player types in a field, or holds a modifier for one of the browser's shortcuts. */
export function isForTheGame({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const fields = 'input:not([type="range"], [type="checkbox"]), textarea';
  const usesKey = code.startsWith('Arrow')
    ? 'input, textarea, select'
    : /^(Enter|Space)/.test(code)
      ? `${fields}, select, [type="checkbox"]`
      : fields;
  return !(ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(`dialog, ${usesKey}`)));
}

/** A shortcut answers to its position and to its letter, since those differ on some layouts. */
export function isLetter(event: KeyboardEvent, letter: string): boolean {
  return !directionOf(event.code) && (event.code === `Key${letter}` || event.key.toUpperCase() === letter);
}
