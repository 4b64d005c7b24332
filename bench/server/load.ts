import { setTimeout } from 'node:timers/promises';
import {
  everyStep,
  GIVE_UP,
  mergeInputs,
  playWithBot,
  quantile,
  seconds,
  stepsToMilliseconds,
} from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import autocannon from 'autocannon';
import type { Database } from '../../apps/api/src/database/database.ts';
import { fail } from '../../scripts/lib/process.js';
import type { Check } from '../report.ts';
import { addEntrants, SETUP } from './population.ts';
import type { Site } from './site.ts';

const CONNECTIONS = 64;
const PAUSE_MS = 20;
const RUN_STEPS = seconds(120);

const printers =
  GAME_MODULES.find(({ game }) => game.id === SETUP.game) ?? fail('Printer Panic is not in the registry.');
export const EXPERTS_STEPS = everyStep(playWithBot(printers, 'expert', SETUP).replay.inputs);
const TWO_MINUTES = JSON.stringify(
  mergeInputs([...EXPERTS_STEPS.slice(0, RUN_STEPS), GIVE_UP].map((input) => [input, 1])),
);

export function headersOf(entrant: string): Record<string, string> {
  return { 'content-type': 'application/json', authorization: `Bearer ${entrant}` };
}

export function submissionOf(entrant: string): { method: 'POST'; headers: Record<string, string>; body: string } {
  const body = `{"ticket":"${entrant}","score":${RUN_STEPS},"inputs":${TWO_MINUTES}}`;
  return { method: 'POST', headers: headersOf(entrant), body };
}

/** Players whose two-minute runs are just over. Each is a live personal best, so it is written to four boards. */
export function addFinishers(database: Database, count: number): Promise<string[]> {
  return addEntrants(database, count, stepsToMilliseconds(RUN_STEPS));
}

export interface LoadResult {
  readonly perSecond: number;
  /** In ascending order. */
  readonly latenciesMs: number[];
}

/** Fails unless every answer has `status`. */
export function sendLoad(options: autocannon.Options, status: number): Promise<LoadResult> {
  const latenciesMs: number[] = [];
  const start = performance.now();
  let end = start;
  return new Promise((resolve, reject) => {
    autocannon({ connections: CONNECTIONS, timeout: 60, ...options }, (error, result) => {
      const statuses = Object.keys(result?.statusCodeStats ?? {}).join();
      if (error || result.errors > 0 || statuses !== `${status}`)
        return reject(
          error ?? new Error(`${options.url} gave ${statuses} and ${result.errors} errors, not ${status}.`),
        );
      resolve({
        perSecond: (1000 * latenciesMs.length) / (end - start),
        latenciesMs: latenciesMs.sort((a, b) => a - b),
      });
    }).on('response', (_client, _status, _bytes, ms) => {
      latenciesMs.push(ms);
      end = performance.now();
    });
  });
}

export async function submitRuns(site: Site, url: string, count: number): Promise<LoadResult> {
  const entrants = await addFinishers(site.database, count);
  const setupRequest = (request: autocannon.Request): autocannon.Request => ({
    ...request,
    ...submissionOf(entrants.pop() ?? ''),
  });
  return sendLoad({ url: `${url}/api/runs`, amount: count, requests: [{ setupRequest }] }, 201);
}

/** Measures two things by turns, after a turn each to warm up, and gives the median of each. */
export async function byTurns(
  first: () => Promise<number>,
  second: () => Promise<number>,
  turns = 3,
): Promise<[number, number]> {
  const results: [number, number][] = [];
  for (let turn = 0; turn <= turns; turn++) results.push([await first(), await second()]);
  const medianOf = (side: 0 | 1): number =>
    quantile(
      results
        .slice(1)
        .map((pair) => pair[side])
        .sort((a, b) => a - b),
      0.5,
    );
  return [medianOf(0), medianOf(1)];
}

export function compareTimes(work: string, against: string, most: number, [ours, theirs]: [number, number]): Check {
  return {
    goal: `${work}, at most ${most} times the time ${against}`,
    measured: `${(ours / theirs).toFixed(2)} (${ours.toFixed(2)} against ${theirs.toFixed(2)} ms)`,
    met: ours / theirs <= most,
  };
}

/** Sends these players' runs one after another, and gives their waits, sorted. A refused run waits for ever. */
export async function waitsOf(url: string, finishers: Iterable<string>): Promise<number[]> {
  const waitsMs: number[] = [];
  for (const finisher of finishers) {
    const start = performance.now();
    const response = await fetch(`${url}/api/runs`, submissionOf(finisher));
    await response.arrayBuffer();
    waitsMs.push(response.status === 201 ? performance.now() - start : Infinity);
    await setTimeout(PAUSE_MS);
  }
  return waitsMs.sort((a, b) => a - b);
}
