import { readCommands } from '../lib/commands.ts';
import { listEntryPoints } from '../lib/entry-points.ts';
import { readExports } from '../lib/exports.ts';
import { readOpenApi } from '../lib/openapi.ts';
import type { Release } from '../lib/releases.ts';
import { effectsOf, readerOf } from '../lib/settings.ts';
import { SETTING_SAMPLES } from './setting-samples.ts';
import { writeJson } from './write-json.ts';

/** Records what programs are written against. */
export async function recordInterfaces(checkout: string, release: Release): Promise<void> {
  writeJson(release, 'openapi.json', await readOpenApi(checkout), 4);
  writeJson(release, 'commands.json', await readCommands(checkout), 1);
  writeJson(release, 'settings.json', effectsOf(await readerOf(checkout), SETTING_SAMPLES));
  writeJson(release, 'exports.json', await readExports(checkout, listEntryPoints(checkout)));
}
