import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Plugin, transformWithOxc } from 'vite';

const SOURCE = new URL('./service-worker/service-worker.ts', import.meta.url);
/** Of the fonts' many subsets, only the one that the game's own words use. */
const WORTH_CACHING = /\.(js|css)$|-words-.*\.woff2$/;

/** Emits the service worker, with the list of this build's files inside it. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const files = [...Object.keys(bundle).filter((file) => WORTH_CACHING.test(file)), 'favicon.svg'].map(
        (file) => `/${file}`,
      );
      const name = createHash('sha256').update(files.join()).digest('hex').slice(0, 12);
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), 'service-worker.ts');
      const source = `const BUILD = ${JSON.stringify({ name, files })};\n${code.replace('export {};', '')}`;
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  };
}
