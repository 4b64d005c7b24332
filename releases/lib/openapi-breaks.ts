import { allowsNull, type Schema, type Side, schemaBreaks } from './schema-breaks.ts';

type Content = Readonly<Record<string, { readonly schema?: Schema }>>;

interface Parameter {
  readonly in: string;
  readonly name: string;
  readonly required?: boolean;
  readonly schema?: Schema;
}

interface Operation {
  readonly security?: readonly object[];
  readonly parameters?: readonly Parameter[];
  readonly requestBody?: { readonly required?: boolean; readonly content: Content };
  readonly responses: Readonly<Record<string, { readonly content?: Content }>>;
}

export interface OpenApiDocument {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
}

interface Route extends Operation {
  readonly title: string;
  readonly path: string;
}

/** What a program written against `pinned` would trip over in `given`. */
export function openApiBreaks(pinned: OpenApiDocument, given: OpenApiDocument): string[] {
  const routes = routesOf(given);
  return [...routesOf(pinned)].flatMap(([route, before]) => {
    const after = routes.get(route);
    const checks = [securityBreaks, parameterBreaks, bodyBreaks, responseBreaks];
    const faults = after ? checks.flatMap((check) => check(before, after)) : ['the route is gone'];
    return faults.map((fault) => `${before.title}: ${fault}`);
  });
}

/** By method and path, without the names of the path's parameters, which no caller sees. */
function routesOf(document: OpenApiDocument): Map<string, Route> {
  const { paths } = withoutReferences(document, document) as OpenApiDocument;
  return new Map(
    Object.entries(paths).flatMap(([path, operations]) =>
      Object.entries(operations).map(([method, operation]) => {
        const title = `${method.toUpperCase()} ${path}`;
        return [title.replace(/\{.*?\}/g, '{}'), { ...operation, title, path }] as const;
      }),
    ),
  );
}

function withoutReferences(value: unknown, document: object): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutReferences(item, document));
  if (typeof value !== 'object' || value === null) return value;
  if ('$ref' in value) {
    const steps = String(value.$ref).split('/').slice(1);
    return withoutReferences(
      steps.reduce((parent: object, step) => Reflect.get(parent, step), document),
      document,
    );
  }
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutReferences(item, document)]));
}

function securityBreaks(pinned: Route, given: Route): string[] {
  const waysInto = ({ security }: Route): string[] =>
    (security?.length ? security : [{}]).map((way) => Object.keys(way).join(' and ') || 'no token');
  const ways = waysInto(given);
  if (ways.includes('no token')) return [];
  return waysInto(pinned).flatMap((way) => (ways.includes(way) ? [] : `it can no longer be called with ${way}`));
}

function parameterBreaks(pinned: Route, given: Route): string[] {
  const fieldsOf = ({ parameters = [], path }: Route, place: string): Schema => {
    const own = parameters.filter((parameter) => parameter.in === place);
    const fieldOf = ({ name }: Parameter): string =>
      place === 'path' ? String(path.split('/').indexOf(`{${name}}`)) : name;
    return {
      properties: Object.fromEntries(own.map((parameter) => [fieldOf(parameter), parameter.schema ?? {}])),
      required: own.filter(({ required }) => required).map(fieldOf),
    };
  };
  return ['path', 'query', 'header', 'cookie'].flatMap((place) =>
    schemaBreaks('request', fieldsOf(pinned, place), fieldsOf(given, place), place),
  );
}

/** Fastify calls every body required, and takes a missing one as null. */
function needsBody({ requestBody }: Route): boolean {
  return Boolean(
    requestBody?.required && !Object.values(requestBody.content).some(({ schema = {} }) => allowsNull(schema)),
  );
}

function bodyBreaks(pinned: Route, given: Route): string[] {
  return [
    ...(needsBody(given) && !needsBody(pinned) ? ['body is now required'] : []),
    ...contentBreaks('request', 'body', pinned.requestBody?.content, given.requestBody?.content),
  ];
}

function responseBreaks(pinned: Route, given: Route): string[] {
  return Object.entries(pinned.responses).flatMap(([status, { content }]) => {
    const now = given.responses[status];
    return now ? contentBreaks('response', status, content, now.content) : [`${status} is gone`];
  });
}

function contentBreaks(side: Side, path: string, pinned: Content = {}, given: Content = {}): string[] {
  return Object.entries(pinned).flatMap(([type, { schema = {} }]) => {
    const now = given[type];
    return now ? schemaBreaks(side, schema, now.schema ?? {}, path) : [`${path} is no longer ${type}`];
  });
}
