import { prepare } from './lib/checkout.js';
import { runTool } from './lib/process.js';
import { provideChromium } from './lib/programs.js';

await prepare();
await provideChromium();
await runTool('playwright', ['test', ...process.argv.slice(2)]);
