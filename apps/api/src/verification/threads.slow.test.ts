import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { WORKER } from '../testing/harness.ts';
import { Threads } from './threads.ts';

test('threads can be closed at any moment of their loading, and the process lives on', async () => {
  for (let delayMs = 0; delayMs < 160; delayMs++) {
    const threads = new Threads(WORKER, 60_000);
    await sleep(delayMs);
    await expect(threads.close()).resolves.toBeUndefined();
  }
}, 120_000);
