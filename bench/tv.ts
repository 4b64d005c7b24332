import { setTimeout } from 'node:timers/promises';
import { LOOK_PARTS, readLook } from '@out-of-order/protocol';
import { chromium } from 'playwright';
import { BuiltServer } from '../scripts/lib/built-server.ts';
import { SKIP_DRAWING } from '../scripts/lib/game-driver.ts';
import { HOUR_MS, OfficeLeague } from '../scripts/lib/office-league.ts';
import { headlessShellOptions, provideChromium } from '../scripts/lib/programs.js';
import { BarePage } from './bare-page.ts';
import { CATCH_RENDERER, MOST_HEAP_GROWTH } from './leaks.ts';
import { type Check, inFigures } from './report.ts';

/** How often the TV asks the server. */
const ANSWER_MS = 2000;
const ANSWERS_IN_AN_HOUR = HOUR_MS / ANSWER_MS;
const WARM_UP_HOURS = 2;

/** Runs in the page. It asks as fast as it can, between few frames, and its slides turn as though each answer took its usual time. */
const HURRY = `
  window.seen = { answers: 0, slides: 0, replays: 0 };
  const real = { setTimeout, setInterval, fetch };
  window.setInterval = (run, ms) => real.setInterval.call(window, run, ms === ${ANSWER_MS} ? 0 : ms / 20);
  window.requestAnimationFrame = (run) => setTimeout(() => run(performance.now()), 100);
  window.setTimeout = (run, ms = 0) => {
    if (ms < ${ANSWER_MS}) return real.setTimeout.call(window, run, ms);
    const due = seen.answers + ms / ${ANSWER_MS};
    const timer = setInterval(() => seen.answers >= due && (clearInterval(timer), run()), ${ANSWER_MS});
    return timer;
  };
  window.fetch = (url, options) =>
    real.fetch.call(window, url, options).finally(() => seen.answers += !url.includes('replays'));
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.matches?.('.tv-table, .tv-best, .tv-winner')) seen.slides++;
      if (node.matches?.('.replay')) seen.replays++;
    }
  }).observe(document, { childList: true, subtree: true });`;

type Seen = Record<'answers' | 'slides' | 'replays', number>;
type Sample = Record<'memory' | 'heap' | 'listeners' | 'geometries' | 'textures', number>;

/** A day's answers and slides, with the leader changing their look all the while. It is not a day's frames. */
export async function measureTv(): Promise<Check[]> {
  await provideChromium();
  const server = await new BuiltServer(7, { settings: { RATE_LIMIT: 'off' } }).start();
  const office = await (await (await new OfficeLeague(server).found()).startTournament()).playThreeRounds();
  office.finish();
  const browser = await chromium.launch(headlessShellOptions());
  const page = await BarePage.open(
    browser,
    `${server.url}/tv/${office.league.tvKey}`,
    `localStorage.setItem('out-of-order.quality', '"lowest"');${CATCH_RENDERER}${SKIP_DRAWING}${HURRY}`,
  );
  const readSeen = (): Promise<Seen> => page.evaluate<Seen>('seen');

  async function runFor(hours: number): Promise<void> {
    const { answers } = await readSeen();
    for (let hour = 1, turn = 0; hour <= hours; hour++) {
      while ((await readSeen()).answers < answers + hour * ANSWERS_IN_AN_HOUR) {
        await office.dress(office.owner, readLook({ hair: LOOK_PARTS.hair[turn++ % LOOK_PARTS.hair.length] ?? '' }));
        await setTimeout(2000);
      }
      console.error(`Hour ${hour} of ${hours}: ${inFigures(Math.round(await page.megabytes()))} MB`);
    }
  }

  await runFor(WARM_UP_HOURS);
  const [before, start] = [await sample(page), await readSeen()];
  await runFor(24);
  const [end, after] = [await readSeen(), await sample(page)];
  await browser.close();
  await server.destroy();
  const during = (kind: keyof Seen): string => `${inFigures(end[kind] - start[kind])} ${kind}`;
  return [
    {
      goal: 'The TV shows replays throughout a day',
      measured: `${during('answers')}, ${during('slides')}, ${during('replays')}`,
      met: end.replays - start.replays >= 24,
    },
    ...(['memory', 'heap'] as const).map((kind) => ({
      goal: `and its ${kind} is flat`,
      measured: `${before[kind].toFixed(1)} MB, then ${after[kind].toFixed(1)}`,
      met: after[kind] <= before[kind] * MOST_HEAP_GROWTH,
    })),
    ...(['listeners', 'geometries', 'textures'] as const).map((kind) => ({
      goal: `and its count of ${kind}`,
      measured: `${before[kind]}, then ${after[kind]}`,
      met: after[kind] <= before[kind],
    })),
  ];
}

/** The least of several, since each kind of slide holds more or less while it is on show. */
async function sample(page: BarePage): Promise<Sample> {
  const samples: Sample[] = [];
  while (samples.length < 20) {
    await setTimeout(170);
    await page.send('HeapProfiler.collectGarbage');
    const { usedSize } = await page.send('Runtime.getHeapUsage');
    const { jsEventListeners: listeners } = await page.send('Memory.getDOMCounters');
    const held = await page.evaluate<Pick<Sample, 'geometries' | 'textures'>>('renderer.info.memory');
    samples.push({ memory: await page.megabytes(), heap: usedSize / 1e6, listeners, ...held });
  }
  const least = (kind: keyof Sample): number => Math.min(...samples.map((each) => each[kind]));
  return {
    memory: least('memory'),
    heap: least('heap'),
    listeners: least('listeners'),
    geometries: least('geometries'),
    textures: least('textures'),
  };
}
