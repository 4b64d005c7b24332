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

/** By `KeyboardEvent.code`: a key's position, whatever the layout, Caps Lock or input method. */
export const DIRECTION_KEYS: ReadonlyMap<string, Direction> = new Map([
  ['ArrowUp', UP],
  ['KeyW', UP],
  ['ArrowDown', DOWN],
  ['KeyS', DOWN],
  ['ArrowLeft', LEFT],
  ['KeyA', LEFT],
  ['ArrowRight', RIGHT],
  ['KeyD', RIGHT],
]);

/** False while the player types in a field, or holds a modifier for one of the browser's shortcuts. */
export function isForTheGame({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const fields = 'input:not([type="range"], [type="checkbox"]), textarea';
  const usesKey = code.startsWith('Arrow')
    ? 'input, textarea, select'
    : /^(Enter|Space)/.test(code)
      ? `${fields}, select, [type="checkbox"]`
      : fields;
  return !(ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(usesKey)));
}

/** A shortcut answers to its position and to its letter, since those differ on some layouts. */
export function isLetter(event: KeyboardEvent, letter: string): boolean {
  return !DIRECTION_KEYS.has(event.code) && (event.code === `Key${letter}` || event.key.toUpperCase() === letter);
}
