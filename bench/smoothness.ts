import { quantile, stepsToMilliseconds } from '@out-of-order/engine';
import type { Browser, Page } from 'playwright';
import type { BuiltServer } from '../scripts/lib/built-server.ts';
import { watchExpert } from '../scripts/lib/experts.ts';
import type { Check } from './report.ts';

const MOST_SCRIPT_MS = 1.5;
const MOST_SEEK_MS = 2 * stepsToMilliseconds(1);
const FRAMES = 600;
const SEEKS = 100;

/** Runs in the page. With no graphics card, drawing would leave the script no core. Uploads are all made. */
const SKIP_DRAW_CALLS = `
  for (const name of ['clear', 'drawElements', 'drawElementsInstanced']) WebGL2RenderingContext.prototype[name] = () => {};`;

/** Runs in the page. It counts frames, linked shaders, and the bytes of poses uploaded, which are four floats to a texel. */
const COUNT = `
  window.counts = { frames: 0, shaders: 0, bytes: 0 };
  requestAnimationFrame(function count() { counts.frames++; requestAnimationFrame(count); });
  const { linkProgram, texSubImage2D } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.texSubImage2D = function (...args) {
    if (args[8] instanceof Float32Array) counts.bytes += args[4] * args[5] * 16;
    texSubImage2D.apply(this, args);
  };
  WebGL2RenderingContext.prototype.linkProgram = function (program) { counts.shaders++; linkProgram.call(this, program); };`;

/** Runs in the page. It gives the time of each seek, with the drawing of the HUD that follows it. */
const SEEK_ALL_OVER = `(async () => {
  const slider = document.querySelector('.scrub input');
  const times = [];
  for (let seek = 1; seek <= ${SEEKS}; seek++) {
    const start = performance.now();
    slider.value = Math.floor(((seek * 0.618) % 1) * slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times.sort((a, b) => a - b);
})()`;

/** An expert's Overtime run in the viewer, on the real clock. Only the calls that draw are left out. */
export async function measureSmoothness(browser: Browser, server: BuiltServer, id: string): Promise<Check[]> {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });
  await page.addInitScript(`localStorage.setItem('out-of-order.quality', '"high"'); ${SKIP_DRAW_CALLS}; ${COUNT}`);
  await page.goto(`${server.url}/watch`);
  const steps = await watchExpert(page, id, 'overtime', server.seed);
  await passFrames(page, 3);
  const shadersAtFirst = Number(await page.evaluate('counts.shaders'));
  const seeks = await page.evaluate<number[]>(SEEK_ALL_OVER);
  await page.getByRole('slider').fill(String(Math.floor(steps * 0.8)));
  const { scriptMs, kilobytes } = await costOfFrame(page);
  const lateShaders = Number(await page.evaluate('counts.shaders')) - shadersAtFirst;
  await page.close();
  const slowestSeek = seeks.at(-1) ?? Number.NaN;
  return [
    {
      goal: `${id}: our script takes at most ${MOST_SCRIPT_MS} ms a frame, uploads included`,
      measured: `${scriptMs.toFixed(2)} ms, and ${kilobytes.toFixed(1)} kB of poses`,
      met: scriptMs <= MOST_SCRIPT_MS,
    },
    {
      goal: `${id}: no shader is compiled after the first frames`,
      measured: `${shadersAtFirst} at first, then ${lateShaders}`,
      met: shadersAtFirst > 0 && lateShaders === 0,
    },
    {
      goal: `${id}: any seek lands within two frames`,
      measured: `median ${quantile(seeks, 0.5).toFixed(1)} ms, slowest ${slowestSeek.toFixed(1)}`,
      met: slowestSeek <= MOST_SEEK_MS,
    },
  ];
}

async function passFrames(page: Page, frames: number): Promise<void> {
  await page.evaluate(
    `(async () => { for (let left = ${frames}; left > 0; left--) await new Promise(requestAnimationFrame); })()`,
  );
}

/** The mean of many frames. */
async function costOfFrame(page: Page): Promise<{ scriptMs: number; kilobytes: number }> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function read(): Promise<{ seconds: number; frames: number; bytes: number }> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const seconds = metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN;
    return { seconds, ...(await page.evaluate<{ frames: number; bytes: number }>('counts')) };
  }
  const before = await read();
  await passFrames(page, FRAMES);
  const after = await read();
  const frames = after.frames - before.frames;
  return {
    scriptMs: (1000 * (after.seconds - before.seconds)) / frames,
    kilobytes: (after.bytes - before.bytes) / 1000 / frames,
  };
}
