/** Stands in a pinned answer for text that is new each time, or opaque. */
export const ANY_TEXT = '<any text>';

/** Lists that a later release may lengthen. Every other list holds stored data, and must stay as it is. */
const OPEN_LISTS = /\.(games|variants|challenges|events)$/;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Where `given` lacks or changes something of `pinned`. Fields may be added. */
export function answerBreaks(pinned: unknown, given: unknown, path = ''): string[] {
  if (isObject(pinned) && isObject(given))
    return Object.entries(pinned).flatMap(([key, value]) => answerBreaks(value, given[key], `${path}.${key}`));
  if (Array.isArray(pinned) && Array.isArray(given)) return listBreaks(pinned, given, path);
  if (pinned === given || (pinned === ANY_TEXT && typeof given === 'string')) return [];
  return [`${path} was ${JSON.stringify(pinned)}, and is ${JSON.stringify(given) ?? 'gone'}`];
}

function listBreaks(pinned: readonly unknown[], given: readonly unknown[], path: string): string[] {
  if (OPEN_LISTS.test(path)) {
    return pinned
      .filter((item) => !given.some((other) => answerBreaks(item, other).length === 0))
      .map((item) => `${path} has lost ${JSON.stringify(item)}`);
  }
  if (pinned.length !== given.length) return [`${path} had ${pinned.length} items, and has ${given.length}`];
  return pinned.flatMap((item, index) => answerBreaks(item, given[index], `${path}[${index}]`));
}
