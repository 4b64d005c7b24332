// Prepares the checkout, then runs the TypeScript tool named by the first argument.
import { prepare } from './lib/checkout.js';
import { run } from './lib/process.js';

await prepare();
await run(process.execPath, ['--import', 'tsx', ...process.argv.slice(2)]);
