import { signal } from '@preact/signals';

interface KeyboardApi {
  getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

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
  const printed = code.startsWith('Key') ? layout.value?.get(code) : undefined;
  return printed?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '').replace('Backspace', '⌫');
}
