// A version of a variant lists its mechanics by name, because rules are part of the state and must stay plain data.
// Each game says which hooks its mechanics may have. This file turns a list of names into those hooks.

export interface NamedMechanic {
  readonly name: string;
  /** The mechanics whose state this one uses. */
  readonly needs?: readonly string[];
}

/** So that a game can keep a bit for each in one small integer. */
export const MOST_MECHANICS = 30;

/** The named mechanics, in the order of `names`. Throws if they cannot be played together. */
export function pickMechanics<Mechanic extends NamedMechanic>(
  known: readonly Mechanic[],
  names: readonly string[],
): Mechanic[] {
  if (names.length > MOST_MECHANICS)
    throw new RangeError(`${names.length} mechanics are listed, and the most is ${MOST_MECHANICS}.`);
  return names.map((name, index) => {
    const mechanic = known.find((candidate) => candidate.name === name);
    if (!mechanic) {
      const all = known.map((candidate) => candidate.name).join(', ');
      throw new RangeError(`There is no mechanic "${name}". The mechanics are: ${all}.`);
    }
    if (names.indexOf(name) < index) throw new RangeError(`The mechanic "${name}" is listed twice.`);
    const missing = mechanic.needs?.find((need) => !names.includes(need));
    if (missing) throw new RangeError(`The mechanic "${name}" needs "${missing}", which is not listed.`);
    return mechanic;
  });
}

/** One hook of each mechanic that has it, in order. */
export function hooksOf<Mechanic, Hook extends keyof Mechanic>(
  mechanics: readonly Mechanic[],
  hook: Hook,
): NonNullable<Mechanic[Hook]>[] {
  return mechanics.flatMap((mechanic) => mechanic[hook] ?? []) as NonNullable<Mechanic[Hook]>[];
}

/** Gives a function that a step can ask for its hooks. Each list is worked out once, so asking allocates nothing. */
export function compileMechanics<Mechanic extends NamedMechanic, Hooks>(
  known: readonly Mechanic[],
  compile: (mechanics: readonly Mechanic[]) => Hooks,
): (names: readonly string[]) => Hooks {
  const compiled = new WeakMap<readonly string[], Hooks>();
  // A run asks for the same list thousands of times in a row, and a comparison is quicker than the map.
  let lastNames: readonly string[] = [];
  let lastHooks = compile([]);
  return (names) => {
    if (names === lastNames) return lastHooks;
    lastHooks = compiled.get(names) ?? compile(pickMechanics(known, names));
    lastNames = names;
    compiled.set(names, lastHooks);
    return lastHooks;
  };
}

/** Adds a mechanic's fields to a state. After `Object.assign` or a spread, V8 would be slower to read the state. */
export function addPiece(state: object, piece: unknown): void {
  Object.defineProperties(state, Object.getOwnPropertyDescriptors(piece ?? {}));
}
