import { type Action, PLAY_AGAIN } from '../../../input/actions.ts';

export const UNDO: Action = { name: 'undo', codes: ['Backspace', 'PadWest', 'PadEast'], letter: 'Z' };
export const START_OVER: Action = { ...PLAY_AGAIN, name: 'start-over', codes: ['PadNorth'] };
