// Exchanges a second with `out-of-order play`, in lock-step over the pipes of a child process.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { type DescribedModule, everyStep, playWithBot, quantile, variantsToTest } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import type { Report } from '../apps/api/src/bots/bot-run.ts';
import { BUILT_CLI } from '../scripts/lib/checkout.js';
import { type Check, inFigures, printTable } from './report.ts';

const GOAL = 5000;
const SEED = 1;
const ECHO = "require('readline').createInterface({ input: process.stdin }).on('line', console.log); console.log('{}')";

interface Timing {
  readonly exchanges: number;
  readonly ms: number;
  readonly bytes: number;
}

/** Given each parsed answer, it says the next line, or nothing to stop. */
type Partner = (report: Report, exchanges: number) => string | undefined;

export async function measurePlay(): Promise<Check[]> {
  const checks: Check[] = [];
  for (const module of GAME_MODULES) checks.push(await measureGame(module));
  return checks;
}

async function measureGame(module: DescribedModule): Promise<Check> {
  const { id, variants, levels = [] } = module.game;
  const rows = [[id, 'Exchanges', 'A second', 'Bytes a line']];
  const record = (label: string, timing: Timing): Timing => {
    rows.push([label, ...[timing.exchanges, rateOf(timing), timing.bytes / timing.exchanges].map(inFigures)]);
    return timing;
  };
  const trivial: Timing[] = [];
  for (const { name } of [...variantsToTest(module), ...levels])
    trivial.push(record(name, await timeRun(module, name, trivialBot)));
  for (const { name } of variants)
    record(`${name}, the expert's inputs`, await timeRun(module, name, expertsInputs(module, name)));
  record('A bare echo', await timeEcho(Math.max(...trivial.map(({ bytes, exchanges }) => bytes / exchanges))));
  printTable(rows);

  const rates = trivial.map(rateOf).sort((a, b) => a - b);
  return {
    goal: `${id}: a trivial bot makes ${inFigures(GOAL)} exchanges a second in every variant`,
    measured: `${inFigures(quantile(rates, 0))} in the slowest, ${inFigures(quantile(rates, 0.5))} in the median`,
    met: quantile(rates, 0) >= GOAL,
  };
}

/** Plays the allowed inputs in turn, one step each. */
const trivialBot: Partner = ({ over, observation: { inputs } }, exchanges) =>
  over ? undefined : `[${inputs[exchanges % inputs.length]},1]`;

/** A trivial bot loses early. These reach the crowded floors. */
function expertsInputs(module: DescribedModule, variant: string): Partner {
  const inputs = everyStep(playWithBot(module, 'expert', { variant, rules: 'current', seed: SEED }).replay.inputs);
  return ({ over }, exchanges) => (over ? undefined : `[${inputs[exchanges]},1]`);
}

/** One whole run, in a new process whose code is cold, as a bot's is. */
function timeRun({ game }: DescribedModule, variant: string, partner: Partner): Promise<Timing> {
  return timeProcess([BUILT_CLI, 'play', '--game', game.id, '--variant', variant, '--seed', String(SEED)], partner);
}

/** A process that only sends lines back. */
function timeEcho(bytes: number): Promise<Timing> {
  const line = JSON.stringify('x'.repeat(bytes));
  return timeProcess(['--eval', ECHO], (_report, exchanges) => (exchanges < GOAL ? line : undefined));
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
