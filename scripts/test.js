import { prepare } from './lib/checkout.js';
import { runTool } from './lib/process.js';
import { provideChromium, provideExtras } from './lib/programs.js';

await prepare();
await provideChromium();
const leftOut = await provideExtras();
await runTool('vitest', ['run']);
await runTool('playwright', ['test']);
for (const name of leftOut) console.warn(`Left out: the tests in ${name}, which is not installed.`);
