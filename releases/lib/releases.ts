import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/process.js';

export const RELEASES_FOLDER: string = join(ROOT, 'releases');

/** What one release left behind, in the folder named after its commit. */
export class Release {
  readonly name: string;
  readonly folder: string;

  constructor(name: string) {
    this.name = name;
    this.folder = join(RELEASES_FOLDER, name);
  }

  text(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  json(file: string): unknown {
    return JSON.parse(this.text(file));
  }
}

export const RELEASES: readonly Release[] = readdirSync(RELEASES_FOLDER)
  .filter((name) => /^[0-9a-f]{7,}$/.test(name))
  .map((name) => new Release(name));
