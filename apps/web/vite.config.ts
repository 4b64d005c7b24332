import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { serviceWorker } from './service-worker.config.ts';

export default defineConfig({
  plugins: [serviceWorker(), compression({ algorithms: ['brotliCompress', 'gzip'] })],
  // three is most of the main chunk, and cannot be split further. The budget that counts is in `npm run bench`.
  build: {
    // The oldest browsers, as the README states them. Firefox has had `:has()` since 121.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    // Every file costs a request and compresses alone, so there are few of them.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // Few visits open a replay file, but the packages' index files would put its reader in the first download.
            {
              name: 'read-replay',
              test: /(read|parse)-replay|zod[\\/].*locales/,
              includeDependenciesRecursively: false,
            },
            { name: 'index', tags: ['$initial'] },
            { name: 'ko', test: /words[\\/]ko\.ts/ },
            { name: 'pt', test: /words[\\/]pt\.ts/ },
            // The play page with all that it imports, and the parts that the games share. Career's are left to load with it.
            {
              name: 'play',
              test: /play-page\.tsx|src[\\/](office(?![\\/]departments)|stage|ui(?![\\/]hud[\\/]star-bar))[\\/]|play[\\/](message|mechanic-view)|engine[\\/]src/,
            },
            // The title screen and its tower always come together.
            {
              name: 'tower',
              test: /pages[\\/](title|tower|career[\\/](next-level|departments|use-fetch-ahead))\b/,
              includeDependenciesRecursively: false,
            },
          ],
        },
        // Each game's code is named after the game.
        chunkFileNames: ({ facadeModuleId }) =>
          `assets/${/games\/(\w+)\/client/.exec(facadeModuleId ?? '')?.[1] ?? '[name]'}-[hash].js`,
      },
    },
  },
  server: { proxy: { '/api': `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
});
