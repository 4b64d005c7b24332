import type { Check } from '../report.ts';
import { fillBoard } from '../server/population.ts';
import { Site } from '../server/site.ts';
import { measureAbandonment } from './abandonment.ts';
import { measureAgreement } from './agreement.ts';
import { measureInBrowser } from './browsers.ts';
import { measureCapacity } from './capacity.ts';
import { measurePrediction, measureTaps } from './prediction.ts';

type Measurement = (url: string) => Promise<Check | Check[]>;

/** Each measurement has a new server process, on one SQLite database. */
async function measureOnServers(...measurements: Measurement[]): Promise<Check[]> {
  const site = await Site.open(undefined);
  try {
    await fillBoard(site.database, 1000);
    const checks: Check[] = [];
    for (const measure of measurements) checks.push(...[await site.withServer(({ url }) => measure(url))].flat());
    return checks;
  } finally {
    await site.close();
  }
}

export const ROOM_PARTS = {
  netcode: () => measureOnServers(measureInBrowser, measurePrediction, measureTaps),
  rooms: async () => [...(await measureOnServers(measureCapacity)), ...(await measureAbandonment())],
  agreement: () => measureOnServers(measureAgreement),
} satisfies Record<string, () => Promise<Check[]>>;
