import { isDeepStrictEqual } from 'node:util';
import { importBuiltServer } from '../../scripts/lib/built-server.ts';

/** By setting, then by value: what that value does. */
export type Effects = Readonly<Record<string, Readonly<Record<string, string>>>>;

export type SettingsReader = (environment: Record<string, string>) => unknown;

export async function readerOf(checkout: string): Promise<SettingsReader> {
  const { readSettings } = await importBuiltServer(checkout);
  return (environment) => readSettings({}, environment);
}

/**
 * Tries each value of each setting by itself. The parsed values are internal to the server, so all that is recorded is
 * whether a value is refused, is the default, or means the same as one before it.
 */
export function effectsOf(read: SettingsReader, samples: Readonly<Record<string, readonly string[]>>): Effects {
  function effectOf(name: string, value: string, earlier: readonly string[]): string {
    const attempt = (text: string): unknown => {
      try {
        return read({ [name]: text });
      } catch {
        return undefined;
      }
    };
    const result = attempt(value);
    if (result === undefined) return 'refused';
    if (isDeepStrictEqual(result, read({}))) return 'the default';
    const twin = earlier.find((other) => isDeepStrictEqual(result, attempt(other)));
    return twin === undefined ? 'a meaning of its own' : `the same as ${twin}`;
  }

  return Object.fromEntries(
    Object.entries(samples).map(([name, given]) => {
      // An object does not keep the order of keys that are numbers.
      const values = given.toSorted();
      return [name, Object.fromEntries(values.map((value, at) => [value, effectOf(name, value, values.slice(0, at))]))];
    }),
  );
}

/** The values that a pin holds, to try them again. */
export function samplesIn(effects: Effects): Record<string, string[]> {
  return Object.fromEntries(Object.entries(effects).map(([name, values]) => [name, Object.keys(values)]));
}
