import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { smallerFonts } from './fonts.config.ts';
import { serviceWorker } from './service-worker.config.ts';
import { smallerThree } from './three.config.ts';

const FOR_EVERY_GAME = /play-page\.tsx|web.src.(office|stage|ui)\b|play.(message|mechanic-view)|engine.src/;
const FOR_CAREER = /office.(departments|looks.(?!load-))|star-bar|portrait|dancer/;

/** The play page with all that it imports, and the parts that the games share. */
const isForEveryGame = (id: string): boolean => FOR_EVERY_GAME.test(id) && !FOR_CAREER.test(id);

/** Every file costs a request and compresses alone, so small modules that are needed together share one. */
const LOADED_TOGETHER = {
  tower: /pages.(title|tower|career.(next-level|departments|use-fetch-ahead))\b/,
  level: /pages.level\b|language.outfits|load-story|star-(bar|chime)|departments.(fittings|night)/,
  office: /departments.(room|outline|daytime)\.ts/,
};

export default defineConfig({
  plugins: [smallerThree(), smallerFonts(), serviceWorker(), compression({ algorithms: ['brotliCompress', 'gzip'] })],
  // three is most of the main chunk, and cannot be split further. The budget that counts is in `npm run bench`.
  build: {
    // The oldest browsers, as the README states them. Firefox has had `:has()` since 121.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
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
            { name: 'play', test: isForEveryGame },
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
