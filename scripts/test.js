// With no argument, runs the main tests. `all` adds the rest, and `all --rest` runs only those.

import { prepare } from './lib/checkout.js';
import { runTool } from './lib/process.js';
import { provideChromium, provideExtras } from './lib/programs.js';

const args = process.argv.slice(2);
await prepare();
await provideChromium();

if (!args.includes('--rest')) {
  await runTool('vitest', ['run', '--project=main']);
  await runTool('playwright', ['test', '--grep=@main']);
}

if (args.includes('all')) {
  const leftOut = await provideExtras();
  // These spend much of their time waiting for a database or a process.
  await runTool('vitest', ['run', '--project=!main', '--maxWorkers=3']);
  await runTool('playwright', ['test', '--grep=@alone']);
  // The others keep their own clocks, so two can share the machine.
  await runTool('playwright', ['test', '--grep-invert=@main|@alone', '--workers=2', '--fully-parallel']);
  await runTool('vitest', ['run', '--config=scripts/install/vitest.config.ts']);
  for (const name of leftOut) console.warn(`Left out: the tests in ${name}, which is not installed.`);
}
