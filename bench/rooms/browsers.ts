import { setTimeout } from 'node:timers/promises';
import { inputOfSeat, quantile, seconds, stepsToMilliseconds } from '@out-of-order/engine';
import { chromium, type Page } from 'playwright';
import { SKIP_DRAWING } from '../../scripts/lib/game-driver.ts';
import { headlessShellOptions, provideChromium } from '../../scripts/lib/programs.js';
import { SlowNetwork } from '../../scripts/lib/slow-network.ts';
import type { Check } from '../report.ts';
import { openRoom, SLOW, Team, until } from './teams.ts';

const LEVEL = 'career-post-room-morning';
const TRIALS = 20;
const MOST_FRAMES = 3;
const MOST_SECONDS = 2;
const LATE = seconds(80);
const WATCHED_MS = 15_000;
/** Easing adds up to a brisk walk to a walk. A correction that is not eased is ten times a walk or more. */
const MOST_TIMES_A_WALK = 3;
const FRAME_MS = stepsToMilliseconds(1);

/** Runs in the page. Resolves with where a seat's tag is drawn in each of the next frames, and when. */
const FOLLOW_TAG = `
  window.followTag = (selector, ms, key) => new Promise((resolve) => {
    const { style } = document.querySelector(selector);
    const places = [];
    const look = (at) => {
      places.push({ at, x: Number(style.getPropertyValue('--x')), y: Number(style.getPropertyValue('--y')) });
      if (key && places.length === 1)
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code: key, key, bubbles: true }));
      if (at - places[0].at < ms) requestAnimationFrame((next) => setTimeout(look, 0, next));
      else resolve(places);
    };
    requestAnimationFrame((at) => setTimeout(look, 0, at));
  })`;

interface Place {
  readonly at: number;
  readonly x: number;
  readonly y: number;
}

/** A real browser on a real clock, with three experts, all on the slow network. Only the drawing itself is skipped. */
export async function measureInBrowser(url: string): Promise<Check[]> {
  await provideChromium();
  const browser = await chromium.launch(headlessShellOptions());
  const [network, botsNetwork] = [await SlowNetwork.before(url, SLOW), await SlowNetwork.before(url, SLOW)];
  const [code, tokens] = await openRoom(url, LEVEL, 3);
  const team = new Team(botsNetwork.url, code, tokens, Array(3).fill('expert'));
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });
    await page.addInitScript(
      `${SKIP_DRAWING}; ${FOLLOW_TAG}; localStorage.setItem('out-of-order.quality', '"lowest"')`,
    );
    await page.goto(`${network.url}/rooms/${code}`);
    await page.locator('.lobby-go').click();
    await team.getReady(4);
    await until(() => team.steps > seconds(3));
    const checks = [await measureOwnKey(page), await measureGlide(page)];

    await until(() => team.steps > LATE || team.isOver);
    const rejoin = (name: string, disturb: () => unknown): Promise<Check> => measureRejoin(page, team, name, disturb);
    return [
      ...checks,
      await rejoin('a lost connection', () => network.cut()),
      await rejoin('a reload', () => page.reload({ waitUntil: 'commit' })),
    ];
  } finally {
    team.leave();
    network.close();
    botsNetwork.close();
    await browser.close();
  }
}

function follow(page: Page, selector: string, ms: number, key = ''): Promise<Place[]> {
  return page.evaluate(`followTag(${[selector, ms, key].map((each) => JSON.stringify(each))})`);
}

/** Each press has a control, in which no key is pressed and nothing may move. */
async function measureOwnKey(page: Page): Promise<Check> {
  const framesUntilMoved = async (key?: string): Promise<number> => {
    const places = await follow(page, '.seat-tag[data-you]', 200, key);
    const frame = places.findIndex(({ x, y }) => x !== places[0]?.x || y !== places[0]?.y);
    return frame < 0 ? Infinity : frame;
  };
  const frames: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const key = trial % 2 ? 'ArrowLeft' : 'ArrowRight';
    // An intern may have pushed us.
    if ((await framesUntilMoved()) === Infinity) frames.push(await framesUntilMoved(key));
    await page.keyboard.up(key);
    await setTimeout(700);
  }
  frames.sort((a, b) => a - b);
  return {
    goal: `your own key shows within ${MOST_FRAMES} frames`,
    measured: `frames ${frames.join(' ')}`,
    met: frames.length >= TRIALS / 2 && frames.every((each) => each <= MOST_FRAMES),
  };
}

/** Compares another player's quickest frames with their usual walk, on the screen. */
async function measureGlide(page: Page): Promise<Check> {
  const places = await follow(page, '.seat-tag:not([data-you])', WATCHED_MS);
  const speeds = places
    .slice(1)
    .map(({ at, x, y }, index) => {
      const before = places[index] as Place;
      return Math.hypot(x - before.x, y - before.y) / Math.max(1, (at - before.at) / FRAME_MS);
    })
    .filter((speed) => speed > 0)
    .sort((a, b) => a - b);
  const times = quantile(speeds, 1) / quantile(speeds, 0.5);
  return {
    goal: `another player glides: no frame moves them ${MOST_TIMES_A_WALK} times as far as the median`,
    measured: `${times.toFixed(1)} times, in ${places.length} frames`,
    met: times < MOST_TIMES_A_WALK,
  };
}

/** From the trouble until the page shows the run again and a teammate has been sent a key that it pressed. */
async function measureRejoin(page: Page, team: Team, name: string, disturb: () => unknown): Promise<Check> {
  const [witness] = team.bots;
  const seat = Number(await page.locator('.seat-tag[data-you]').getAttribute('data-seat'));
  const isMoving = (): boolean => inputOfSeat(witness?.prediction?.inputs.at(-1)?.[0] ?? 0, seat) !== 0;
  await until(() => !isMoving());
  const [start, step] = [performance.now(), team.steps];
  await disturb();
  await page.locator('[data-phase="playing"] .seat-tag[data-you]').waitFor();
  await page.keyboard.down('ArrowUp');
  await until(() => isMoving() || team.isOver);
  const taken = (performance.now() - start) / 1000;
  await page.keyboard.up('ArrowUp');
  return {
    goal: `after ${name} late in a run, playing again within ${MOST_SECONDS} s`,
    measured: `${taken.toFixed(2)} s, at step ${step}`,
    met: taken <= MOST_SECONDS && !team.isOver,
  };
}
