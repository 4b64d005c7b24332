/** The part of JSON Schema that is compared. */
export interface Schema extends Partial<Record<Limit, number>> {
  readonly type?: string | readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly pattern?: string;
  readonly format?: string;
  readonly multipleOf?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: boolean | Schema;
  readonly items?: Schema;
  readonly prefixItems?: readonly Schema[];
}

/** A request may come to allow more, and a response to promise more. */
export type Side = 'request' | 'response';

/** One of the forms that a value may take. */
interface Form extends Omit<Schema, 'type'> {
  readonly type: string;
  readonly patterns: readonly string[];
}

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'] as const;
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'] as const;
type Limit = (typeof FLOORS)[number] | (typeof CEILINGS)[number];

/** What a program written for `pinned` would trip over in `given`. */
export function schemaBreaks(side: Side, pinned: Schema, given: Schema, path: string): string[] {
  const [before, after] = [formsOf(pinned), formsOf(given)];
  // Each form that the sender may use needs one that the receiver takes.
  const [sent, taken] = side === 'request' ? [before, after] : [after, before];
  return sent.flatMap((form) => {
    if (side === 'response' && isNewFormat(form, before) && !after.every((each) => isNewFormat(each, before)))
      return [];
    const outcomes = taken
      .filter(({ type }) => type === form.type || type === 'any' || (type === 'number' && form.type === 'integer'))
      .map((other) => (side === 'request' ? requestBreaks(form, other, path) : responseBreaks(other, form, path)));
    const [closest] = outcomes.toSorted((a, b) => a.length - b.length);
    return closest ?? [`${path} ${side === 'request' ? 'may no longer' : 'may now'} be ${form.type}`];
  });
}

/**
 * A replay says its format, so that a program can tell one that it does not know. Such a form may be added beside the
 * released ones, provided that no released list leads to it: `teams.test.ts` holds the lists to that.
 */
function isNewFormat(form: Form, released: readonly Form[]): boolean {
  const formatsOf = ({ properties }: Form): unknown[] =>
    properties?.format ? formsOf(properties.format).flatMap((each) => each.enum ?? []) : [];
  const [known, own] = [released.flatMap(formatsOf), formatsOf(form)];
  return known.length > 0 && own.length > 0 && !own.some((format) => known.includes(format));
}

export function allowsNull(schema: Schema): boolean {
  return formsOf(schema).some(({ type }) => type === 'null');
}

function formsOf({ anyOf, oneOf, allOf = [], ...own }: Schema): Form[] {
  const choices = anyOf ?? oneOf;
  if (choices) return choices.flatMap((choice) => formsOf({ ...own, allOf, ...choice }));
  const parts: Schema[] = [...allOf, own];
  const merged: Schema = Object.assign({}, ...parts);
  const shared = {
    ...merged,
    ...('const' in merged && { enum: [merged.const] }),
    properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
    required: parts.flatMap(({ required }) => required ?? []),
    patterns: parts.flatMap(({ pattern }) => pattern ?? []),
  };
  return [merged.type ?? 'any'].flat().map((type) => ({ ...shared, type }));
}

function requestBreaks(pinned: Form, given: Form, path: string): string[] {
  const faults = [
    ...FLOORS.filter((limit) => (given[limit] ?? -Infinity) > (pinned[limit] ?? -Infinity)),
    ...CEILINGS.filter((limit) => (given[limit] ?? Infinity) < (pinned[limit] ?? Infinity)),
    ...(['format', 'multipleOf'] as const).filter((rule) => given[rule] !== undefined && given[rule] !== pinned[rule]),
    // Whether one pattern is wider than another cannot be told, so any new one counts.
    ...given.patterns.filter((pattern) => !pinned.patterns.includes(pattern)).map(() => 'pattern'),
  ].map((limit) => `${path} has a tighter ${limit}`);

  if (given.enum && !pinned.enum) faults.push(`${path} now takes only listed values`);
  for (const value of pinned.enum ?? [])
    if (given.enum && !given.enum.includes(value)) faults.push(`${path} may no longer be ${JSON.stringify(value)}`);
  if (given.additionalProperties === false && pinned.additionalProperties !== false)
    faults.push(`${path} now refuses unknown fields`);
  for (const name of given.required ?? [])
    if (!pinned.required?.includes(name)) faults.push(`${path}.${name} is now required`);
  return [...faults, ...partBreaks('request', pinned, given, path)];
}

function responseBreaks(pinned: Form, given: Form, path: string): string[] {
  const faults = (pinned.required ?? [])
    .filter((name) => given.properties?.[name] && !given.required?.includes(name))
    .map((name) => `${path}.${name} is now optional`);
  if (pinned.format && pinned.format !== given.format) faults.push(`${path} is no longer a ${pinned.format}`);
  return [...faults, ...partBreaks('response', pinned, given, path)];
}

function partBreaks(side: Side, pinned: Form, given: Form, path: string): string[] {
  const fields = Object.entries(pinned.properties ?? {}).flatMap(([name, schema]) => {
    const now = given.properties?.[name];
    return now ? schemaBreaks(side, schema, now, `${path}.${name}`) : [`${path}.${name} is gone`];
  });
  const places = (pinned.prefixItems ?? []).flatMap((schema, index) =>
    schemaBreaks(side, schema, given.prefixItems?.[index] ?? given.items ?? {}, `${path}[${index}]`),
  );
  const items = pinned.items ? schemaBreaks(side, pinned.items, given.items ?? {}, `${path}[]`) : [];
  return [...fields, ...places, ...items];
}
