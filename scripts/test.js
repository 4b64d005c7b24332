import { prepare } from './lib/checkout.js';
import { runTool } from './lib/process.js';
import { provideChromium, provideOtherEngines } from './lib/programs.js';

await prepare();
await provideChromium();
const leftOut = await provideOtherEngines();
await runTool('vitest', ['run']);
await runTool('playwright', ['test']);
for (const name of leftOut) console.warn(`Left out: the determinism test in ${name}, which is not installed.`);
