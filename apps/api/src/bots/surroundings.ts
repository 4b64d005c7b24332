import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

/** What a bot's command has around it. */
export interface Surroundings {
  /** Aborts when the command is asked to stop. */
  readonly signal: AbortSignal;
  /** For people. Standard output is the bot's. */
  tell(news: string): void;
  /** Rejects if `signal` aborts. */
  wait(ms: number): Promise<void>;
}

/** Runs a command that is stopped gently by Ctrl-C, so that it can keep its run. A second Ctrl-C ends it at once. */
export async function interruptibly(command: (surroundings: Surroundings) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(name, () => {
      // As a shell reports a program that a signal has ended.
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  try {
    await command({ signal, tell: console.error, wait: (ms) => sleep(ms, undefined, { signal }) });
  } catch (error) {
    if (!(signal.aborted && error instanceof Error && error.name === 'AbortError')) throw error;
  }
}
