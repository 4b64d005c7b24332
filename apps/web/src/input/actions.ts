// Devices report presses, and contexts handle actions. An action lists the presses that stand for it, so one key can
// mean one thing in play and another in a menu. A game adds actions of its own.
import { words } from '../language/words.ts';
import { DIRECTIONS, type Direction, type Way } from './direction.ts';

export type Device = 'keyboard' | 'touch' | `gamepad ${number}`;

/** A key, a button or a gesture, as it goes down. */
export interface Press {
  readonly device: Device;
  /**
   * For a key, its `KeyboardEvent.code`: its position, whatever the layout, Caps Lock or input method.
   * Gamepads and touches have codes in the same style, such as `PadSouth` and `SwipeUp`.
   */
  readonly code: string;
  /** For a key, what it would type. */
  readonly letter?: string;
  /** It has been held, and comes again. */
  readonly isRepeat?: boolean;
  /** It has been tapped without a break since before the top context opened. `Input` sets this, not the device. */
  readonly isCarriedOver?: boolean;
  /** For a tap, in CSS pixels. */
  readonly at?: { readonly x: number; readonly y: number };
}

/** Where a device sends what is done with it. */
export interface DeviceListener {
  press(press: Press): void;
  /** A stick, a d-pad or a finger holds a new direction, or has let go. */
  tilt(device: Device, direction: Direction | undefined): void;
}

export interface Action {
  readonly name: string;
  /** The presses that always stand for it. */
  readonly codes: readonly string[];
  /** A shortcut answers to its letter, and to the key that has that letter on a US keyboard. */
  readonly letter?: string;
  /** One more key, unless the player has chosen another. */
  readonly usualKey?: string;
}

/** The player's choice of key is stored under its name, so the name never changes. */
export interface RemappableAction extends Action {
  readonly usualKey: string;
  label(): string;
}

export interface MoveAction extends RemappableAction {
  readonly direction: Direction;
}

/** What a context does about an action. */
export interface Handler {
  readonly action: Action;
  /** If it says no, the press is offered to the next handler. */
  when?(press: Press): boolean;
  /** Whether it also runs for the repeats of something held. */
  readonly repeats?: boolean;
  /** Without it, the press is taken and nothing happens. */
  run?(press: Press): void;
}

function move(name: 'up' | 'left' | 'down' | 'right', way: Way, usualKey: string): MoveAction {
  const codes = [`Arrow${way}`, `Pad${way}`, `Swipe${way}`];
  return { name, codes, usualKey, label: () => words.controls[name], direction: DIRECTIONS[way] };
}

export const MOVES: readonly MoveAction[] = [
  move('up', 'Up', 'KeyW'),
  move('left', 'Left', 'KeyA'),
  move('down', 'Down', 'KeyS'),
  move('right', 'Right', 'KeyD'),
];

/** The player's burst of speed. Chosen keys have always stored it as `action`. */
export const DASH: RemappableAction = {
  name: 'action',
  codes: ['PadSouth', 'PadShoulder'],
  usualKey: 'Space',
  label: () => words.controls.dash,
};

export const CONFIRM: Action = { name: 'confirm', codes: ['Enter', 'NumpadEnter', 'Space', 'PadSouth'] };
export const BACK: Action = { name: 'back', codes: ['Escape', 'PadEast'] };
/** Does the main thing of a screen, wherever the focus is. */
export const START: Action = { name: 'start', codes: ['PadStart'] };
export const PAUSE: Action = { name: 'pause', codes: ['Escape', 'PadStart'], letter: 'P' };
export const PLAY_AGAIN: Action = { name: 'play-again', codes: [], letter: 'R' };
export const GIVE_UP: Action = { name: 'give-up', codes: [], letter: 'G' };
export const MUTE: Action = { name: 'mute', codes: [], letter: 'M' };
/** A tap or a click on the scene. */
export const TAP: Action = { name: 'tap', codes: ['Tap'] };
/** The gamepad that a player was using is gone. */
export const UNPLUG: Action = { name: 'unplug', codes: ['PadUnplugged'] };
/** Every key stands for it. */
export const ANY_KEY: Action = { name: 'any-key', codes: [] };

/** The same handler for each of the four moves. */
export function onMoves(handler: Pick<Handler, 'when' | 'repeats'> & { run?(direction: Direction): void }): Handler[] {
  return MOVES.map((action) => ({ ...handler, action, run: () => handler.run?.(action.direction) }));
}

export function isByGamepad({ device }: Pick<Press, 'device'>): boolean {
  return device.startsWith('gamepad');
}
