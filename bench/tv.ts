import { setTimeout } from 'node:timers/promises';
import { LOOK_PARTS, readLook } from '@out-of-order/protocol';
import { chromium } from 'playwright';
import { BuiltServer } from '../scripts/lib/built-server.ts';
import { SKIP_DRAWING } from '../scripts/lib/game-driver.ts';
import { OfficeLeague } from '../scripts/lib/office-league.ts';
import { chromiumOptions, provideChromium } from '../scripts/lib/programs.js';
import { CATCH_RENDERER, MOST_HEAP_GROWTH } from './leaks.ts';
import { type Check, inFigures } from './report.ts';

/** The TV asks every 2 s. */
const ANSWERS_IN_A_DAY = 43_200;
const WARM_UP_ANSWERS = 3000;
const SPEED = 100;

/** Runs in the page. Its timers run fast, and it counts what it has been through. */
const HURRY = `
  window.seen = { answers: 0, slides: 0, replays: 0 };
  for (const name of ['setTimeout', 'setInterval']) {
    const real = window[name];
    window[name] = (run, ms = 0) => real(run, ms / ${SPEED});
  }
  const realFetch = fetch;
  window.fetch = (url, options) => realFetch(url, options).finally(() => seen.answers += !url.includes('replays'));
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.matches?.('.tv-table, .tv-best, .tv-winner')) seen.slides++;
      if (node.matches?.('.replay')) seen.replays++;
    }
  }).observe(document, { childList: true, subtree: true });`;

type Seen = Record<'answers' | 'slides' | 'replays', number>;
type Sample = Record<'heap' | 'listeners' | 'geometries' | 'textures', number>;

/** A day's answers and slides, with the leader changing their look all the while. It is not a day's frames. */
export async function measureTv(): Promise<Check[]> {
  await provideChromium();
  const server = await new BuiltServer(7, { settings: { RATE_LIMIT: 'off' } }).start();
  const office = await (await (await new OfficeLeague(server).found()).startTournament()).playThreeRounds();
  office.finish();
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  await page.addInitScript(
    `localStorage.setItem('out-of-order.quality', '"lowest"');${CATCH_RENDERER}${SKIP_DRAWING}${HURRY}`,
  );
  await page.goto(`${server.url}/tv/${office.league.tvKey}`);
  const devtools = await page.context().newCDPSession(page);
  const readSeen = (): Promise<Seen> => page.evaluate<Seen>('seen');

  async function runUntil(answers: number): Promise<void> {
    for (let turn = 0; (await readSeen()).answers < answers; turn++) {
      await office.dress(office.owner, readLook({ hair: LOOK_PARTS.hair[turn % LOOK_PARTS.hair.length] ?? '' }));
      await setTimeout(2000);
    }
  }

  /** The least of several, since each kind of slide holds more or less while it is on show. */
  async function sample(): Promise<Sample> {
    const samples: Sample[] = [];
    while (samples.length < 20) {
      await setTimeout(170);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      const held = await page.evaluate<Pick<Sample, 'geometries' | 'textures'>>('renderer.info.memory');
      samples.push({ heap: usedSize / 1e6, listeners: jsEventListeners, ...held });
    }
    const least = (kind: keyof Sample): number => Math.min(...samples.map((each) => each[kind]));
    return {
      heap: least('heap'),
      listeners: least('listeners'),
      geometries: least('geometries'),
      textures: least('textures'),
    };
  }

  await runUntil(WARM_UP_ANSWERS);
  const [before, start] = [await sample(), await readSeen()];
  await runUntil(start.answers + ANSWERS_IN_A_DAY);
  const [after, end] = [await sample(), await readSeen()];
  await browser.close();
  await server.destroy();
  const [slides, replays] = [end.slides - start.slides, end.replays - start.replays];
  return [
    {
      goal: `The TV's heap is flat over a day's ${inFigures(ANSWERS_IN_A_DAY)} answers`,
      measured: `${before.heap.toFixed(1)} MB, then ${after.heap.toFixed(1)}, after ${inFigures(slides)} slides with ${inFigures(replays)} replays`,
      met: after.heap <= before.heap * MOST_HEAP_GROWTH && replays > 0,
    },
    ...(['listeners', 'geometries', 'textures'] as const).map((kind) => ({
      goal: `and so is its count of ${kind}`,
      measured: `${before[kind]}, then ${after[kind]}`,
      met: after[kind] <= before[kind],
    })),
  ];
}
