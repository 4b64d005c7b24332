import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { InputLog } from '@out-of-order/engine';

export interface FloodPlan {
  readonly url: string;
  /** The tokens of the players who send the flood. */
  readonly tokens: readonly string[];
  readonly inputs: InputLog;
  readonly connectionsEach: number;
  readonly mostEach: number;
}

/** Runs `work` in a flood of logs that are played and then refused. Another process sends them, so as not to delay it. */
export async function duringFlood<Result>(plan: FloodPlan, work: () => Promise<Result>): Promise<Result> {
  const flooder = fork(new URL('./flooder.ts', import.meta.url), { execArgv: ['--import', 'tsx'] });
  try {
    flooder.send(plan);
    await once(flooder, 'message');
    const report = once(flooder, 'message');
    const result = await work();
    if (flooder.connected) flooder.send('stop');
    const [{ statuses, ranOut }] = (await report) as [{ statuses: number[]; ranOut: boolean }];
    if (ranOut) throw new Error('The flood ended before the measurement did.');
    if (!statuses.includes(422)) throw new Error(`The flood was not played through. It got ${statuses}.`);
    return result;
  } finally {
    flooder.kill();
  }
}

/** A run's inputs, extended past its end with a different input on every step. */
export function logOf(steps: readonly number[], length: number): InputLog {
  return Array.from({ length }, (_, step) => [steps[step] ?? 1 + (step % 2), 1]);
}
