import { inGroupsOf } from '../../apps/api/src/database/batches.ts';
import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { submitRuns } from './load.ts';
import { readMetrics } from './metrics.ts';
import type { Site } from './site.ts';

const SUBMISSIONS = 100_000;
const SAMPLES = 20;
const MOST_MEGABYTES = 400;
/** How much the last quarter may exceed the second and still be flat. The first is for warming up. */
const FLAT = 1.1;

export function measureEndurance(site: Site): Promise<Check[]> {
  return site.withServer(async ({ url }) => {
    const bytesBefore = await site.storedBytes();
    const [megabytes, files]: [number[], number[]] = [[], []];
    for (let sample = 0; sample < SAMPLES; sample++) {
      await submitRuns(site, url, SUBMISSIONS / SAMPLES);
      const gauge = await readMetrics(url);
      megabytes.push(gauge('process_resident_memory_bytes') / 1e6);
      files.push(gauge('process_open_fds'));
    }
    const { inputs } = await site.database.tables.run.findFirstOrThrow({ orderBy: { serial: 'desc' } });
    const bytesEach = ((await site.storedBytes()) - bytesBefore) / SUBMISSIONS;
    console.log(
      `A run stores ${inFigures(bytesEach)} bytes with its new player, ticket and entries. Its replay is ${inputs?.length}.\n`,
    );
    const peak = Math.max(...megabytes);
    return [
      {
        goal: `memory stays under ${MOST_MEGABYTES} MB`,
        measured: `${peak.toFixed(0)} MB`,
        met: peak < MOST_MEGABYTES,
      },
      checkFlat('memory, in MB,', megabytes),
      checkFlat('the number of open files', files),
    ];
  });
}

function checkFlat(what: string, samples: readonly number[]): Check {
  const [, early = 0, , late = 0] = inGroupsOf(SAMPLES / 4, samples).map((quarter) => Math.max(...quarter));
  return {
    goal: `${what} stays flat over ${inFigures(SUBMISSIONS)} submissions`,
    measured: `${early.toFixed(0)}, then ${late.toFixed(0)}`,
    met: late <= early * FLAT,
  };
}
