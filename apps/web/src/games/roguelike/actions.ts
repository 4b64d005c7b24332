import type { Action } from '../../input/actions.ts';

/** Shows the whole of a floor that is too large for the screen. */
export const OVERVIEW: Action = { name: 'overview', codes: ['PadNorth'], letter: 'O' };

/** Has a screen reader describe the surroundings again. */
export const LOOK_AROUND: Action = { name: 'look-around', codes: [], letter: 'V' };

/** These step the number in a field of the size picker. */
export const MORE: Action = { name: 'more', codes: ['ArrowUp'] };
export const FEWER: Action = { name: 'fewer', codes: ['ArrowDown'] };
