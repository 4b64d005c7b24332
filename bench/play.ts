// Exchanges a second with `out-of-order play`, in lock-step over the pipes of a child process.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { type DescribedModule, everyStep, playWithBot, quantile, variantsToTest } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import type { Report } from '../apps/api/src/bots/bot-run.ts';
import { BUILT_CLI } from '../scripts/lib/checkout.js';
import { type Check, inFigures, printTable } from './report.ts';

const GOAL = 5000;
/** Each rate is of at least so many exchanges, or so many runs. Every run is a new process, whose code is cold. */
const ENOUGH = { exchanges: 5000, runs: 5 };
const ECHO = "require('readline').createInterface({ input: process.stdin }).on('line', console.log); console.log('{}')";

interface Timing {
  readonly exchanges: number;
  readonly ms: number;
  readonly bytes: number;
}

/** Given each parsed answer, it says the next line, or nothing to stop. */
type Partner = (report: Report, exchanges: number) => string | undefined;

export async function measurePlay(): Promise<Check[]> {
  const rows = [['Game', 'Variant', 'Trivial bot', "The expert's inputs", 'Bare echo', 'Bytes a line']];
  const checks: Check[] = [];
  for (const module of GAME_MODULES) {
    const rates: number[] = [];
    for (const { name } of [...variantsToTest(module), ...(module.game.levels ?? [])]) {
      const trivial = await timeRuns(module, name, () => trivialBot());
      const expert = await timeRuns(module, name, (seed) => expertsInputs(module, name, seed));
      const echo = await timeEcho(expert);
      rates.push(rateOf(trivial));
      const figures = [rateOf(trivial), rateOf(expert), rateOf(echo), expert.bytes / expert.exchanges];
      rows.push([module.game.id, name, ...figures.map(inFigures)]);
    }
    rates.sort((a, b) => a - b);
    checks.push({
      goal: `${module.game.id}: a trivial bot makes ${inFigures(GOAL)} exchanges a second in every variant`,
      measured: `${inFigures(quantile(rates, 0))} in the slowest, ${inFigures(quantile(rates, 0.5))} in the median`,
      met: quantile(rates, 0) >= GOAL,
    });
  }
  printTable(rows);
  return checks;
}

/** Plays the allowed inputs in turn, one step each. */
function trivialBot(): Partner {
  return ({ over, observation: { inputs } }, exchanges) =>
    over ? undefined : `[${inputs[exchanges % inputs.length]},1]`;
}

/** A trivial bot loses early. These reach the crowded floors. */
function expertsInputs(module: DescribedModule, variant: string, seed: number): Partner {
  const inputs = everyStep(playWithBot(module, 'expert', { variant, rules: 'current', seed }).replay.inputs);
  return ({ over }, exchanges) => (over ? undefined : `[${inputs[exchanges]},1]`);
}

async function timeRuns(
  module: DescribedModule,
  variant: string,
  partnerFor: (seed: number) => Partner,
): Promise<Timing> {
  let total = { exchanges: 0, ms: 0, bytes: 0 };
  for (let seed = 1; seed <= ENOUGH.runs && total.exchanges < ENOUGH.exchanges; seed++) {
    const args = [BUILT_CLI, 'play', '--game', module.game.id, '--variant', variant, '--seed', String(seed)];
    const { exchanges, ms, bytes } = await timeProcess(args, partnerFor(seed));
    total = { exchanges: total.exchanges + exchanges, ms: total.ms + ms, bytes: total.bytes + bytes };
  }
  return total;
}

/** A process that only sends lines back, which are as long as the game's. */
function timeEcho(like: Timing): Promise<Timing> {
  const line = JSON.stringify('x'.repeat(like.bytes / like.exchanges));
  const count = Math.min(like.exchanges, ENOUGH.exchanges);
  return timeProcess(['--eval', ECHO], (_report, exchanges) => (exchanges < count ? line : undefined));
}

/** From the first line to the last, so the process's start is left out. */
function timeProcess(args: readonly string[], partner: Partner): Promise<Timing> {
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  let [exchanges, bytes, startedAt] = [0, 0, 0];
  let timing: Timing | undefined;
  createInterface({ input: child.stdout }).on('line', (line) => {
    startedAt ||= performance.now();
    const report: Report | { error: string } = JSON.parse(line);
    if ('error' in Object(report)) throw new Error(line);
    const next = partner(report as Report, exchanges);
    if (next === undefined) {
      timing = { exchanges, ms: performance.now() - startedAt, bytes };
      child.stdin.end();
    } else {
      exchanges++;
      bytes += line.length;
      child.stdin.write(`${next}\n`);
    }
  });
  return new Promise((resolve, reject) => {
    child.on('close', () => (timing ? resolve(timing) : reject(new Error(`${args.join(' ')} ended early.`))));
  });
}

function rateOf({ exchanges, ms }: Timing): number {
  return (1000 * exchanges) / ms;
}
