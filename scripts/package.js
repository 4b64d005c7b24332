// With install scripts turned off, `npm pack` would skip the build and pack nothing.
import { prepare } from './lib/checkout.js';
import { runNpm } from './lib/process.js';

await prepare();
await runNpm(['pack', ...process.argv.slice(2)]);
