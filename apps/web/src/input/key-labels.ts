import { signal } from '@preact/signals';

interface KeyboardApi {
  getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

/** As on a US keyboard. */
const SYMBOLS: Readonly<Record<string, string>> = {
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

const layout = signal<ReadonlyMap<string, string> | undefined>(undefined);

// Only some browsers say what is printed on the keys.
(navigator as { keyboard?: KeyboardApi }).keyboard?.getLayoutMap().then(
  (map) => {
    layout.value = map;
  },
  () => {},
);

/** What is printed on the key in a position, such as `KeyQ`. */
export function labelOfKey(code: string): string {
  const printed = code.startsWith('Digit')
    ? undefined
    : (layout.value?.get(code) ?? SYMBOLS[code.replace(/^Numpad|(?<=Shift)(Left|Right)/, '')]);
  return printed?.toUpperCase() ?? code.replace(/^(Key|Digit|Numpad)/, '');
}
