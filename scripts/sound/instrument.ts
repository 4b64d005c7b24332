// Sounds are private constants all over the client. This makes a copy of the client that shows them, so that no list
// of them has to be kept.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';

export interface Instrumented {
  /** Each module's new code, by its path under the folder. */
  readonly modules: ReadonlyMap<string, string>;
  /** Every place where a tone is written, or a function that makes tones is called, as `path:line:column`. */
  readonly sites: readonly string[];
}

/** The client's modules, without its tests and the entry point, which would start the app. */
export function readModules(folder: string): Map<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|d)\.ts$|(^|\/)testing\/|^main\.tsx$/.test(path));
  return new Map(paths.sort().map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** Each module then hands its constants to the global `declareConstants`, and each site its value to `markSite`. */
export function instrument(sources: ReadonlyMap<string, string>): Instrumented {
  const parsed = [...sources].map(([path, code]) => ({ path, code, program: parseSync(path, code).program }));
  const sites: string[] = [];
  const sharedMakers = parsed.flatMap(({ code, program }) => toneMakers(code, declarationsIn(program, 'exported')));
  const modules = parsed.map(({ path, code, program }): [string, string] => {
    const declarations = declarationsIn(program, 'all');
    const insertions = sitesIn(program, [...sharedMakers, ...toneMakers(code, declarations)]).flatMap(
      ({ start, end }) => {
        const lines = code.slice(0, start).split('\n');
        const site = `${path}:${lines.length}:${(lines.at(-1) ?? '').length + 1}`;
        sites.push(site);
        return [
          { at: start, text: `markSite('${site}', ` },
          { at: end, text: ')' },
        ];
      },
    );
    const marked = insertions
      .sort((a, b) => b.at - a.at)
      .reduce((text, insertion) => text.slice(0, insertion.at) + insertion.text + text.slice(insertion.at), code);
    const constants = variablesIn(declarations).map(({ name }) => name);
    return [path, `${marked}\ndeclareConstants('${path}', { ${constants.join()} });`];
  });
  return { modules: new Map(modules), sites };
}

function declarationsIn({ body }: ESTree.Program, which: 'all' | 'exported'): ESTree.Node[] {
  return body.flatMap((node): ESTree.Node | [] =>
    node.type === 'ExportNamedDeclaration' ? (node.declaration ?? []) : which === 'all' ? node : [],
  );
}

function variablesIn(declarations: readonly ESTree.Node[]): { name: string; value: ESTree.Node | null }[] {
  return declarations
    .flatMap((node) => (node.type === 'VariableDeclaration' && !node.declare ? node.declarations : []))
    .flatMap(({ id, init }) => (id.type === 'Identifier' ? { name: id.name, value: init } : []));
}

/** The names of the functions that say they return a sound or tones. */
function toneMakers(code: string, declarations: readonly ESTree.Node[]): string[] {
  const returnsTones = (node: ESTree.Node | null): boolean => {
    const type = node && 'returnType' in node ? node.returnType : undefined;
    return !!type && /^: (readonly )?(Sound|Tone)(\[\])?$/.test(code.slice(type.start, type.end));
  };
  return [
    ...declarations.flatMap((node) =>
      node.type === 'FunctionDeclaration' && node.id && returnsTones(node) ? node.id.name : [],
    ),
    ...variablesIn(declarations).flatMap(({ name, value }) => (returnsTones(value) ? name : [])),
  ];
}

function sitesIn(program: ESTree.Program, makers: readonly string[]): ESTree.Span[] {
  const sites: ESTree.Span[] = [];
  new Visitor({
    ObjectExpression(node) {
      const keys = node.properties.map((each) => ('key' in each && 'name' in each.key ? each.key.name : ''));
      if (keys.includes('pitch') && (keys.includes('wave') || keys.includes('volume'))) sites.push(node);
    },
    CallExpression(node) {
      if (node.callee.type === 'Identifier' && makers.includes(node.callee.name)) sites.push(node);
    },
  }).visit(program);
  return sites;
}
