import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { smallerFonts } from './fonts.config.ts';
import { serviceWorker } from './service-worker.config.ts';
import { smallerThree, THREE_CHUNK } from './three.config.ts';

/** The play page with all that it imports, and the widgets. None of it imports three, so a board's rows need not wait for that. */
const FOR_EVERY_PAGE = /play-page\.tsx|web.src.ui\b|play.(message|mechanic-view)|engine.src/;
/** three, and the parts of scenes that the games share. */
const FOR_EVERY_SCENE = /web.src.(office|stage)\b|node_modules.three\b/;
const FOR_LATER =
  /office.(departments|looks.(?!load-))|star-bar|portrait|dancer|engine.src.(prediction|input-queue|state-data)/;

function atFirst(pattern: RegExp): (id: string) => boolean {
  return (id) => pattern.test(id) && !FOR_LATER.test(id);
}

/** Every file costs a request and compresses alone, so small modules that are needed together share one. */
const LOADED_TOGETHER = {
  tower: /pages.(title|tower|career.(next-level|departments|use-fetch-ahead))\b/,
  level: /pages.level\b|language.outfits|load-story|star-(bar|chime)|departments.(fittings|night)/,
  colleagues:
    /web.src.games.printers.(mechanics|models).(coffee|colleagues|dropped-wrenches|hazards|manager|mail-cart|report-writer)\./,
  office: /departments.(room|outline|daytime)\.ts/,
};

export default defineConfig({
  plugins: [smallerThree(), smallerFonts(), serviceWorker(), compression({ algorithms: ['brotliCompress', 'gzip'] })],
  build: {
    // The oldest browsers, as the README states them. Firefox has had `:has()` since 121.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // A first game needs neither of these, but the packages' index files would put them in the first download.
            {
              name: 'read-replay',
              test: /(read|parse)-replay|zod[\\/].*locales/,
              includeDependenciesRecursively: false,
            },
            {
              name: 'league-schemas',
              test: /protocol.src.(leagues|tournaments|passkeys)/,
              includeDependenciesRecursively: false,
            },
            { name: 'index', tags: ['$initial'] },
            { name: 'ko', test: /words[\\/]ko\.ts/ },
            { name: 'pt', test: /words[\\/]pt\.ts/ },
            { name: 'play', test: atFirst(FOR_EVERY_PAGE) },
            { name: THREE_CHUNK, test: atFirst(FOR_EVERY_SCENE) },
            ...Object.entries(LOADED_TOGETHER).map(([name, test]) => ({
              name,
              test,
              includeDependenciesRecursively: false,
            })),
          ],
        },
        // Each game's code is named after the game.
        chunkFileNames({ moduleIds }) {
          const game = moduleIds.map((id) => /web[\\/]src[\\/]games[\\/](\w+)[\\/]/.exec(id)?.[1]);
          return `assets/${new Set(game.filter(Boolean)).size === 1 ? `${game.find(Boolean)}-` : ''}[name]-[hash].js`;
        },
      },
    },
  },
  server: { proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true } } },
});
