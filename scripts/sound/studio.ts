import { join } from 'node:path';
import type { Page } from 'playwright';
import { build, normalizePath, type Rolldown } from 'vite';
import { RECORDED } from '../../packages/games/src/testing/recorded.ts';
import { ROOT } from '../lib/process.js';
import { instrument, readModules } from './instrument.ts';
import type * as InPage from './page.ts';
import type { Piece } from './programme.ts';

const CLIENT = normalizePath(join(ROOT, 'apps/web/src/'));
const HERE = normalizePath(join(ROOT, 'scripts/sound/'));
const ENTRY = `${HERE}entry.js`;

declare const studio: typeof InPage & { CATALOGUE: Parameters<typeof InPage.listPieces>[0] };
declare let pieces: Piece[];

/** A page that holds the whole client, and renders its sounds. */
export class Studio {
  /** Where tones are written in the client. */
  readonly sites: readonly string[];
  readonly #page: Page;

  private constructor(page: Page, sites: readonly string[]) {
    this.#page = page;
    this.sites = sites;
  }

  /** `extraModules` are added to the client: each one's code, by its path there. */
  static async open(page: Page, extraModules: Readonly<Record<string, string>> = {}): Promise<Studio> {
    const { modules, sites } = instrument(new Map([...readModules(CLIENT), ...Object.entries(extraModules)]));
    await page.addScriptTag({ content: `var pieces; ${await bundle(modules)}` });
    // Playwright passes one string much faster than many small arrays.
    await page.evaluate(
      async (replays) => {
        pieces = await studio.listPieces(studio.CATALOGUE, JSON.parse(replays));
      },
      JSON.stringify(RECORDED.map(({ replay }) => replay)),
    );
    return new Studio(page, sites);
  }

  close(): Promise<void> {
    return this.#page.close();
  }

  measureAll(): Promise<InPage.Reading[]> {
    return this.#page.evaluate(async () => {
      const readings = [];
      for (const piece of pieces) readings.push(await studio.measure(piece));
      return readings;
    });
  }

  /** Measures notes that the client need not have, as one effect. */
  measure(score: Piece['score']): Promise<InPage.Reading> {
    return this.#page.evaluate((notes) => studio.measure({ name: '', kind: 'effect', score: notes }), score);
  }

  /** Left and right by turns, as 32-bit floats. */
  async samplesOf(name: string): Promise<Buffer> {
    const samples = await this.#page.evaluate(
      (wanted) => studio.samplesOf(pieces.find((piece) => piece.name === wanted) as Piece),
      name,
    );
    return Buffer.from(samples, 'base64');
  }
}

async function bundle(modules: ReadonlyMap<string, string>): Promise<string> {
  const files = new Map([...modules].map(([path, code]) => [CLIENT + path, code]));
  const entry = [
    ...[`${HERE}found.ts`, ...files.keys()].map((file) => `import ${JSON.stringify(file)};`),
    `export { CATALOGUE } from ${JSON.stringify(`${CLIENT}games/catalogue.ts`)};`,
    `export * from './page.ts';`,
  ];
  files.set(ENTRY, entry.join('\n'));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'instrumented-client',
        enforce: 'pre',
        resolveId: (id) => (files.has(id) ? id : undefined),
        load: (id) => (id.endsWith('.css') ? '' : files.get(id)),
      },
    ],
    build: {
      write: false,
      minify: false,

      lib: { entry: ENTRY, name: 'studio', formats: ['iife'] },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
