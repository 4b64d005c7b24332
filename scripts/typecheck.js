import { install, turbo } from './lib/checkout.js';
import { binOf, run } from './lib/process.js';

await install();
await turbo('typecheck');
await run(process.execPath, [binOf('typescript', 'tsc')]);
