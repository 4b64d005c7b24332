// Runs in the browser before the instrumented client does, and collects what that shows of itself.
import type { Tune } from '../../apps/web/src/stage/sound/music.ts';
import type { Sound, Tone } from '../../apps/web/src/stage/sound/synthesiser.ts';

/** The sites are a property, so that they follow a tone into its copies. */
type MarkedTone = Tone & { sites?: readonly string[] };

/** Each has a name such as `printers/repairs.CLINK`. */
export const EFFECTS = new Map<Sound, string>();
export const TUNES = new Map<Tune, string>();

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isTone = (value: unknown): value is MarkedTone => isObject(value) && 'wave' in value && 'pitch' in value;
const isSound = (value: unknown): value is Sound => Array.isArray(value) && value.length > 0 && value.every(isTone);
const isTune = (value: unknown): value is Tune => isObject(value) && 'tempo' in value && 'layers' in value;

export const sitesOf = (sound: readonly MarkedTone[]): string[] => [
  ...new Set(sound.flatMap(({ sites }) => sites ?? [])),
];

function markSite<Value>(site: string, value: Value): Value {
  for (const tone of [value].flat())
    if (isTone(tone) && !tone.sites?.includes(site)) tone.sites = [...sitesOf([tone]), site];
  return value;
}

const searched = new Set<object>();

function search(name: string, value: unknown): void {
  if (!isObject(value) || searched.has(value)) return;
  searched.add(value);
  if (isSound(value)) EFFECTS.set(value, name);
  else if (isTune(value)) TUNES.set(value, name);
  else if (value instanceof Map) for (const [key, item] of value) search(`${name}.${key}`, item);
  else if (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)
    for (const [key, property] of Object.entries(Object.getOwnPropertyDescriptors(value)))
      search(`${name}.${key}`, property.value);
}

function declareConstants(path: string, constants: object): void {
  const game = /^games\/([^/]+)\//.exec(path)?.[1] ?? 'shared';
  search(`${game}/${path.replace(/^.*\/|\.tsx?$/g, '')}`, constants);
}

Object.assign(globalThis, { markSite, declareConstants });
