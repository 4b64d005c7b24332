import { mergeInputs, quantile } from '@out-of-order/engine';
import { DAY_MS } from '@out-of-order/protocol';
import type { Database } from '../../apps/api/src/database/database.ts';
import { packInputs } from '../../apps/api/src/verification/packed-inputs.ts';
import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { addFinishers, compareTimes, EXPERTS_STEPS, headersOf, waitsOf } from './load.ts';
import { addEntrants, SETUP } from './population.ts';
import type { Site } from './site.ts';

const RUNS = 20_000;
const DAYS = 200;
const MOST_OTHERS = 3000;

/** How long other players' runs wait, while something is done to every run of one player. */
export async function measureLongJobs(site: Site): Promise<Check[]> {
  const veteran = await addVeteran(site.database);
  return site.withServer(async ({ url }) => {
    const call = (method: string, path: string) => async (): Promise<void> => {
      const response = await fetch(`${url}/api/players/${path}`, { method, headers: headersOf(veteran) });
      for await (const _ of response.body ?? []);
      if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}.`);
    };
    const jobs = {
      export: call('GET', 'me/export'),
      unban: () => site.command('moderate', 'unban', veteran),
      hide: () => site.command('moderate', 'hide', `${veteran}-${RUNS}`),
      ban: () => site.command('moderate', 'ban', veteran),
      delete: call('DELETE', 'me'),
    };
    const quietMs = quantile(await waitsOf(url, await addFinishers(site.database, 100)), 0.5);

    const checks: Check[] = [];
    for (const [name, job] of Object.entries(jobs)) {
      const others = await addFinishers(site.database, MOST_OTHERS);
      const start = performance.now();
      // With nobody left to send a run, the measurement ends.
      const done = job().finally(() => others.splice(0));
      const [waitsMs] = await Promise.all([waitsOf(url, others), done]);
      const work = `the slowest run beside ${name} of ${inFigures(RUNS)} runs (${inFigures(performance.now() - start)} ms)`;
      checks.push(compareTimes(work, 'of the median with none', 25, [waitsMs.at(-1) ?? Infinity, quietMs]));
    }
    return checks;
  });
}

/** A player with a hundred two-minute runs a day, half of them dailies. Their entries are left to `unban`. */
async function addVeteran(database: Database): Promise<string> {
  const [playerId = ''] = await addEntrants(database, 1, 0);
  const inputs = packInputs(mergeInputs(EXPERTS_STEPS.slice(0, 7200).map((input) => [input, 1])));
  for (let day = 0; day < DAYS; day++) {
    const at = new Date(Date.now() - (DAYS - day) * DAY_MS);
    const scores = Array.from({ length: RUNS / DAYS }, (_, index) => (day * RUNS) / DAYS + index + 1);
    const rows = scores.map((score) => ({ id: `${playerId}-${score}`, score }));
    await database.change(async ({ ticket, run }) => {
      const times = { issuedAt: at, expiresAt: at };
      await ticket.createMany({
        data: rows.map(({ id, score }) => ({ ...SETUP, ...times, id, playerId, daily: score % 2 === 1 })),
      });
      const shared = { playerId, inputs, steps: 7200, hash: '', live: true, personalBest: true, playedAt: at };
      await run.createMany({ data: rows.map((row) => ({ ...row, ...shared, ticketId: row.id })) });
    });
  }
  return playerId;
}
