import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: {
        cli: 'src/commands/cli.ts',
        server: 'src/server.ts',
        'verify-worker': 'src/verification/verify-worker.ts',
        engine: '../../packages/engine/src/library.ts',
        games: '../../packages/games/src/library.ts',
      },
      output: {
        // One flat folder, so that paths relative to `import.meta.url` hold in every chunk.
        chunkFileNames: '[name].chunk.js',
        // V8 folds a `const` into the games' loops, and not a `var`.
        topLevelVar: false,
      },
    },
  },
  ssr: { noExternal: [/^@out-of-order\//] },
});
