import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Protocol from '@out-of-order/protocol';
import { importFrom } from '../lib/entry-points.ts';
import type { Release } from '../lib/releases.ts';
import { readVerdicts } from '../lib/verdicts.ts';
import { botsOf } from './bots.ts';
import { writeJson } from './write-json.ts';

const SEED = 3_141_592_653;
/** Dailies are cut short, to keep the files small. */
const DAILY_STEPS = 1800;

/** Records a replay file of every variant and every daily, with the release's verdicts. */
export async function recordReplays(checkout: string, release: Release): Promise<void> {
  const { printReplay } = await importFrom<typeof Protocol>(checkout, '@out-of-order/protocol');
  const bots = await botsOf(checkout);
  mkdirSync(join(release.folder, 'replays'));
  for (const setup of bots.setups) {
    const { replay } = bots.play({ ...setup, seed: SEED }, setup.daily ? DAILY_STEPS : Infinity);
    const name = `${setup.game}-${setup.variant}${setup.daily ? '-daily' : ''}.json`;
    writeFileSync(join(release.folder, 'replays', name), printReplay(replay));
  }

  const verdicts = Object.entries(await readVerdicts(checkout, release)).map(([name, verdict]) => {
    // A run has thousands of events, so only the last of each kind is kept.
    const events = [...new Map(verdict.events.map((logged) => [logged.event, logged])).values()];
    return [name, { ...verdict, events }];
  });
  writeJson(release, 'verdicts.json', Object.fromEntries(verdicts), 1);
}
