import { prepare } from './lib/checkout.js';
import { runTool } from './lib/process.js';
import { isLeftOut, provideChromium } from './lib/programs.js';

await prepare();
await provideChromium();
if (isLeftOut('Firefox')) console.warn('Left out: the test in Firefox, which is not installed.');
await runTool('playwright', ['test', ...process.argv.slice(2)]);
