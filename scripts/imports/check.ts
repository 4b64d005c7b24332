// The part of `npm run lint` that looks at the imports of every file.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../lib/process.js';
import { buildGraph } from './graph.ts';
import { importProblems } from './rules.ts';

const NOT_OUR_CODE = /^(\..*|node_modules|dist|generated)$/;

function sourcesIn(folder: string): [path: string, code: string][] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_OUR_CODE.test(entry.name) ? [] : sourcesIn(path);
    return /\.(js|tsx?)$/.test(path) ? [[path, readFileSync(join(ROOT, path), 'utf8')]] : [];
  });
}

const graph = buildGraph(new Map(sourcesIn('')));
const problems = importProblems(graph);
for (const problem of problems) console.error(problem);
console.log(`Checked the imports of ${graph.size} files. Problems: ${problems.length}.`);
process.exitCode = problems.length > 0 ? 1 : 0;
