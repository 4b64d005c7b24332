import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { measureClient } from './client.ts';
import { measureNames } from './names.ts';
import { measurePlay } from './play.ts';
import type { Check } from './report.ts';
import { printChecks } from './report.ts';
import { ROOM_PARTS } from './rooms/measure.ts';
import { measureAudiences, measureLeagues, measureServer, measureSharing } from './server/measure.ts';
import { measureTv } from './tv.ts';
import { measureVerification } from './verification.ts';

const PARTS = {
  verification: measureVerification,
  names: measureNames,
  play: measurePlay,
  client: measureClient,
  sharing: measureSharing,
  sqlite: () => measureServer('SQLite'),
  postgresql: () => measureServer('PostgreSQL'),
  audiences: measureAudiences,
  leagues: measureLeagues,
  tv: measureTv,
  ...ROOM_PARTS,
} satisfies Record<string, () => Promise<Check[]>>;

const { args } = new Command('npm run bench --')
  .description('Measures the built product against its goals, and fails if one is not met.')
  .addArgument(new Argument('[parts...]', 'all of them when left out').choices(Object.keys(PARTS)))
  .parse();

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (args.length === 0 || args.includes(name)) printChecks(await measure());
}
