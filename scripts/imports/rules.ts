// Who may import whom. `docs/architecture.md` says why.
import { findChain, findCircles, type Graph } from './graph.ts';

/** The client's top-level folders. Each may import only those after it. */
const CLIENT_LAYERS = [
  'main.tsx',
  'pages',
  'games',
  'ui',
  'play',
  'online',
  'input',
  'office',
  'language',
  'storage',
  'stage',
];

const CLIENT = 'apps/web/src/';
const APPS = [CLIENT, 'apps/api/src/'];
const CATALOGUE = `${CLIENT}games/catalogue.ts`;
const REGISTRY = 'packages/games/src/registry.ts';
/** The installed package exports each game by name. */
const LIBRARY = 'packages/games/src/library.ts';

/** A test sets up whatever it needs, so only the rule against circles of files holds for it. */
const isTest = (file: string): boolean => /\.test\.tsx?$|\/testing\//.test(file);
const folderOf = (file: string, app: string): string => file.slice(app.length).replace(/\/.*/, '');
const gameOf = (file: string): string | undefined =>
  /^(?:apps\/web\/src\/games|packages\/games\/src)\/([^/]+)\//.exec(file)?.[1];

/** What is wrong with the imports, in a sentence each. */
export function importProblems(everything: Graph): string[] {
  const graph: Graph = new Map(
    [...everything].filter(([file]) => /^(apps|packages)\/[^/]+\/src\//.test(file) && !isTest(file)),
  );
  const imports = [...graph].flatMap(([from, imported]) => imported.map((to) => [from, to] as const));
  return [
    ...findCircles(everything).map((circle) => `Files import in a circle: ${circle.join(' → ')}`),
    ...APPS.flatMap((app) => folderCircles(imports, app)),
    ...[...graph.keys()].flatMap((file) => unplaced(file) ?? []),
    ...imports.flatMap(([from, to]) => {
      const reason = whyForbidden(from, to);
      return reason ? [`${from} imports ${to}. ${reason}`] : [];
    }),
    ...[...graph.keys()].flatMap((file) => modeProblem(graph, file) ?? []),
  ];
}

function folderCircles(imports: readonly (readonly [string, string])[], app: string): string[] {
  const crossings = imports
    .filter((files) => files.every((file) => file.startsWith(app)))
    .map(([from, to]) => ({ from: folderOf(from, app), to: folderOf(to, app), example: `${from} imports ${to}` }))
    .filter(({ from, to }) => from !== to);
  const folders = new Map(
    crossings.map(({ from }) => [from, crossings.filter((each) => each.from === from).map(({ to }) => to)]),
  );
  return findCircles(folders).map((circle) => {
    const examples = circle
      .slice(1)
      .map((to, index) => crossings.find((each) => each.from === circle[index] && each.to === to)?.example);
    return `Folders of ${app} import in a circle: ${circle.join(' → ')}. For example: ${examples.join('; ')}`;
  });
}

function unplaced(file: string): string | undefined {
  const isPlaced = !file.startsWith(CLIENT) || CLIENT_LAYERS.includes(folderOf(file, CLIENT));
  return isPlaced ? undefined : `${file} is in none of the client's layers. Give its folder a place among them.`;
}

function whyForbidden(from: string, to: string): string | undefined {
  if (isTest(to)) return 'Only tests import what is there for tests.';
  const layerOf = (file: string): number => CLIENT_LAYERS.indexOf(folderOf(file, CLIENT));
  if (from.startsWith(CLIENT) && to.startsWith(CLIENT) && layerOf(to) < layerOf(from))
    return `The client's imports run down this list: ${CLIENT_LAYERS.join(', ')}.`;

  const [ownGame, game] = [gameOf(from), gameOf(to)];
  if (ownGame) return (game && game !== ownGame) || to === REGISTRY ? 'A game imports no other game.' : undefined;
  if (from === CATALOGUE || from === REGISTRY || from === LIBRARY) return undefined;
  if (from.startsWith(CLIENT) && (game || to === REGISTRY))
    return 'Shared code knows games only through the catalogue.';
  return game ? 'Games are known only through the registry.' : undefined;
}

/** A chain of any length counts here, so that no file in between can bring a mode in. */
function modeProblem(graph: Graph, file: string): string | undefined {
  const [, folder, name] = /^(packages\/games\/src\/[^/]+)\/(classic|simulation)\.ts$/.exec(file) ?? [];
  if (!folder) return undefined;
  const [forbidden, reason] =
    name === 'classic'
      ? [['overtime.ts'], 'Classic imports nothing from Overtime.']
      : [['classic.ts', 'overtime.ts', 'mechanics/'], 'A step function knows no mode and no mechanic.'];
  const chain = findChain(graph, file, (to) => forbidden.some((start) => to.startsWith(`${folder}/${start}`)));
  return chain && `${reason} ${chain.join(' → ')}`;
}
