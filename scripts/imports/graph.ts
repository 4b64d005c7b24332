// Which file imports which. An import of a type counts, and so does one that is loaded later.
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

/** For each file, the files that it imports. Paths start at the root, and have forward slashes. */
export type Graph = ReadonlyMap<string, readonly string[]>;

/** `sources` holds each file's code by its path. Imports of anything else, such as a library, are left out. */
export function buildGraph(sources: ReadonlyMap<string, string>): Graph {
  return new Map(
    [...sources].map(([path, code]) => [
      path,
      [...new Set(specifiersIn(path, code).map((specifier) => resolve(path, specifier)))].filter((imported) =>
        sources.has(imported),
      ),
    ]),
  );
}

function specifiersIn(path: string, code: string): string[] {
  const specifiers: string[] = [];
  const collect = ({ source }: { readonly source: object | null }): void => {
    if (source && 'value' in source) specifiers.push(String(source.value));
  };
  new Visitor({
    ImportDeclaration: collect,
    ExportNamedDeclaration: collect,
    ExportAllDeclaration: collect,
    ImportExpression: collect,
    TSImportType: collect,
  }).visit(parseSync(path, code).program);
  return specifiers;
}

/** Follows the workspaces' `exports`. */
function resolve(importer: string, specifier: string): string {
  if (specifier.startsWith('.')) return posix.join(posix.dirname(importer), specifier.replace(/\?.*/, ''));
  const [scope, workspace, game] = specifier.split('/');
  if (scope !== '@out-of-order') return specifier;
  return posix.join(
    'packages',
    `${workspace}/src`,
    game ?? '',
    workspace === 'games' && !game ? 'registry.ts' : 'index.ts',
  );
}

/** The shortest chain of imports from a file to one that `isGoal`, both included. */
export function findChain(graph: Graph, start: string, isGoal: (file: string) => boolean): string[] | undefined {
  const chains = [[start]];
  const seen = new Set<string>();
  for (const chain of chains) {
    for (const next of graph.get(chain.at(-1) as string) ?? []) {
      if (isGoal(next)) return [...chain, next];
      if (!seen.has(next)) chains.push([...chain, next]);
      seen.add(next);
    }
  }
  return undefined;
}

/** At least one circle through everything that lies on a circle. */
export function findCircles(graph: Graph): string[][] {
  const circles: string[][] = [];
  for (const start of graph.keys()) {
    const circle = circles.flat().includes(start) ? undefined : findChain(graph, start, (file) => file === start);
    if (circle) circles.push(circle);
  }
  return circles;
}
