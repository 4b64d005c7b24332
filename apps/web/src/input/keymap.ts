import { signal } from '@preact/signals';
import { words } from '../language/words.ts';
import type { PersistedSignal } from '../storage/persisted-signal.ts';
import { type Action, ANY_KEY, MOVES, type Press, type RemappableAction } from './actions.ts';
import type { Direction } from './direction.ts';

/** These are shortcuts, or the browser's. */
const RESERVED = /^(Arrow|Escape|Tab|Enter|NumpadEnter|Key[GMOPV]|Control|Meta|Alt|F\d|$)/;

/** As on a US keyboard. */
const SYMBOLS: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backspace: '⌫',
  Shift: '⇧',
  CapsLock: '⇪',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Minus: '-',
  Equal: '=',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

/** Which presses stand for which actions, and what their keys are called. */
export class Keymap {
  /** What is printed on each key, by its code. Only some browsers say. */
  readonly layout = signal<ReadonlyMap<string, string> | undefined>(undefined);
  readonly #chosen: PersistedSignal<Record<string, string>>;

  constructor(chosen: PersistedSignal<Record<string, string>>) {
    this.#chosen = chosen;
  }

  matches(action: Action, { device, code, letter }: Press): boolean {
    if (action === ANY_KEY) return device === 'keyboard';
    if (action.codes.includes(code) || code === this.#keyOf(action)) return true;
    // On some layouts, a shortcut's letter is on a key that moves.
    if (action.letter === undefined || this.directionOf(code)) return false;
    return code === `Key${action.letter}` || letter?.toUpperCase() === action.letter;
  }

  directionOf(code: string): Direction | undefined {
    return MOVES.find((move) => move.codes.includes(code) || code === this.#keyOf(move))?.direction;
  }

  /** What to call an action's key. A component that asks is redrawn when the key is changed. */
  nameKey(action: Action): string {
    if (action.letter) return action.letter;
    const code = this.#keyOf(action) ?? action.codes[0] ?? '';
    if (code === 'Space') return words.controls.space;
    const printed = code.startsWith('Digit')
      ? undefined
      : (this.layout.value?.get(code)?.toUpperCase() ?? SYMBOLS[code.replace(/^Numpad|(?<=Shift)(Left|Right)/, '')]);
    return printed ?? code.replace(/^(Key|Digit|Numpad)/, '');
  }

  /** Says whether the key could be used. If another action of the group had it, the two swap. */
  remap(group: readonly RemappableAction[], action: RemappableAction, code: string): boolean {
    if (RESERVED.test(code)) return false;
    const holder = group.find((other) => this.#keyOf(other) === code);
    const freed = this.#chosen.value[action.name] ?? action.usualKey;
    this.#chosen.write({ ...this.#chosen.value, ...(holder && { [holder.name]: freed }), [action.name]: code });
    return true;
  }

  reset(): void {
    this.#chosen.write({});
  }

  #keyOf({ name, usualKey }: Action): string | undefined {
    return usualKey && (this.#chosen.value[name] ?? usualKey);
  }
}
