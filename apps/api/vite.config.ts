import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: { cli: 'src/cli.ts', server: 'src/server.ts', 'verify-worker': 'src/runs/verify-worker.ts' },
      // One flat folder, so that paths relative to `import.meta.url` hold in every chunk.
      output: { chunkFileNames: '[name].chunk.js' },
    },
  },
  ssr: { noExternal: [/^@out-of-order\//] },
});
