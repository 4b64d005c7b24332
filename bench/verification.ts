import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import type { Variant, Verdict } from '@out-of-order/engine';
import {
  countSteps,
  type GameModule,
  isPuzzle,
  playWithBot,
  quantile,
  type Replay,
  stepsToMilliseconds,
  variantsToTest,
  verify,
} from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { packInputs } from '../apps/api/src/verification/packed-inputs.ts';
import type { VerifyTask } from '../apps/api/src/verification/verify-worker.ts';
import { workOf } from '../apps/api/src/verification/work.ts';
import { RECORDED } from '../packages/games/src/testing/recorded.ts';
import { ROOT } from '../scripts/lib/process.js';
import type { Check } from './report.ts';

const RUNS = 10;
const ROUNDS = 21;
const LEAST_SPEED_UP = 50_000;
const LEAST_SPEED_UP_OF_LEVEL = 20_000;
const MOST_MS_AT_CAP = 500;
/** The smallest object is 12 bytes, so anything allocated on every step would be far above this. A new day at the stall is below it. */
const MOST_BYTES_PER_STEP = 2;

/** Time is taken on what the server's threads run: the built worker, with its unpacking and its pauses. */
const worker: { verify(task: VerifyTask): Promise<Verdict> } = await import(
  pathToFileURL(join(ROOT, 'apps/api/dist/verify-worker.js')).href
);

export async function measureVerification(): Promise<Check[]> {
  // A server's threads meet every variant, and code that had met only a few would be quicker.
  for (const module of GAME_MODULES) {
    const replays = RECORDED.map(({ replay }) => replay).filter(({ game }) => game === module.game.id);
    await medianMsToVerify(module, replays);
    verifyAll(replays);
  }
  const checks: Check[] = [];
  for (const module of GAME_MODULES) {
    const { pace, variants } = module.game;
    if (pace === 'real-time')
      for (const { name } of variants) checks.push(...(await measureRealTime(module, name, LEAST_SPEED_UP)));
    else
      for (const variant of [...variants.slice(1), ...variantsToTest(module).slice(-1)])
        checks.push(...(await measureTurnBased(module, variant)));
  }
  for (const module of GAME_MODULES) {
    for (const level of module.game.levels ?? []) {
      if (isPuzzle(level)) checks.push(...(await measureTurnBased(module, level)));
      else checks.push(...(await measureRealTime(module, level.name, LEAST_SPEED_UP_OF_LEVEL)));
    }
  }
  return checks;
}

async function medianMsToVerify({ game }: GameModule, replays: readonly Replay[]): Promise<number> {
  const tasks = replays.map((replay) => ({
    setup: replay,
    inputs: packInputs(replay.inputs),
    stepsPerSlice: workOf(game.pace, countSteps(replay.inputs)).stepsPerSlice,
    turn: 0,
    patienceMs: Infinity,
  }));
  const times: number[] = [];
  while (times.length < ROUNDS) {
    const start = performance.now();
    for (const task of tasks) expectValid(await worker.verify(task));
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  return quantile(times, 0.5);
}

/** A turn-based run has no playing time, so the expert's longest is scaled to the cap. */
async function measureTurnBased(module: GameModule, { name, versions }: Variant): Promise<Check[]> {
  const runs = Array.from({ length: RUNS }, (_, index) =>
    playWithBot(module, 'expert', { variant: name, rules: 'current', seed: index + 1 }),
  );
  const { replay, steps } = runs.reduce((longest, run) => (run.steps > longest.steps ? run : longest));
  const stepCap = versions.at(-1)?.stepCap ?? 0;
  // A few hundred moves end before the compiler has optimised them, which a run as long as the cap would not.
  const copies = Math.ceil(stepCap / steps);
  const medianMs =
    (await medianMsToVerify(
      module,
      Array.from({ length: copies }, () => replay),
    )) / copies;
  const atCapMs = (medianMs * stepCap) / steps;
  return [
    {
      goal: `${module.game.id}: the expert's longest ${name} run, scaled to the cap, verifies in under ${MOST_MS_AT_CAP} ms`,
      measured: `${atCapMs.toFixed(0)} ms (${medianMs.toFixed(1)} ms for ${steps} moves)`,
      met: atCapMs < MOST_MS_AT_CAP,
    },
  ];
}

async function measureRealTime(module: GameModule, variant: string, leastSpeedUp: number): Promise<Check[]> {
  const id = `${module.game.id} ${variant}`;
  const replays = Array.from(
    { length: RUNS },
    (_, index) => playWithBot(module, 'expert', { variant, rules: 'current', seed: index + 1 }).replay,
  );
  const steps = replays.reduce((total, { inputs }) => total + countSteps(inputs), 0);

  const medianMs = await medianMsToVerify(module, replays);
  const speedUp = stepsToMilliseconds(steps) / medianMs;

  // The same runs, given up at once, pay for setting up and for nothing else.
  const setUps = replays.map((replay): Replay => ({ ...replay, inputs: [[255, 1]] }));
  const bytesPerStep = Math.max(0, bytesAllocatedBy(replays) - bytesAllocatedBy(setUps)) / steps;
  return [
    {
      goal: `${id}: verifying an expert's run takes at most 1/${leastSpeedUp.toLocaleString('en')} of its playing time`,
      measured: `1/${Math.round(speedUp).toLocaleString('en')} (${(medianMs / RUNS).toFixed(1)} ms a run)`,
      met: speedUp >= leastSpeedUp,
    },
    {
      goal: `${id}: no allocation per step`,
      measured: `${bytesPerStep.toFixed(3)} bytes a step`,
      met: bytesPerStep < MOST_BYTES_PER_STEP,
    },
  ];
}

function verifyAll(replays: readonly Replay[]): void {
  for (const replay of replays) expectValid(verify(GAMES, replay));
}

function expectValid(verdict: Verdict): void {
  if (!verdict.valid) throw new Error(verdict.reason);
}

/** The heap's growth plus whatever was collected meanwhile. The least of several tries leaves out the compiler's own. */
function bytesAllocatedBy(replays: readonly Replay[]): number {
  const tries = Array.from({ length: ROUNDS }, () => {
    const profiler = new GCProfiler();
    profiler.start();
    const before = getHeapStatistics().used_heap_size;
    verifyAll(replays);
    const after = getHeapStatistics().used_heap_size;
    const collected = profiler
      .stop()
      .statistics.map(
        ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      );
    return after - before + collected.reduce((total, bytes) => total + bytes, 0);
  });
  return Math.min(...tries);
}
