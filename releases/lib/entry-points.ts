import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The file that an import of `specifier` reaches in a checkout. */
export function resolveIn(checkout: string, specifier: string): string {
  return createRequire(join(checkout, 'package.json')).resolve(specifier);
}

export function importFrom<Module>(checkout: string, specifier: string): Promise<Module> {
  return import(pathToFileURL(resolveIn(checkout, specifier)).href);
}

/** Everything that can be imported from a checkout's packages. */
export function listEntryPoints(checkout: string): string[] {
  return readdirSync(join(checkout, 'packages'))
    .filter((name) => !name.endsWith('.json'))
    .flatMap((child) => {
      const folder = join(checkout, 'packages', child);
      const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
      const { name, exports } = JSON.parse(manifest) as { name: string; exports: Record<string, string> };
      return Object.entries(exports).flatMap(([subpath, target]) => {
        const specifier = name + subpath.slice(1);
        const [parent = '', rest] = target.split('*');
        if (rest === undefined) return specifier;
        return readdirSync(join(folder, parent))
          .filter((match) => existsSync(join(folder, parent + match + rest)))
          .map((match) => specifier.replace('*', match));
      });
    });
}
