import { expect, test, vi } from 'vitest';
import { shareReads } from './shared-reads.ts';

test('those who ask during a read share the next one, which sees what has changed, and a failure is not kept', async () => {
  const finishers = [];
  let stored = 'old';
  const read = shareReads((id) => {
    const seen = `${id} ${stored}`;
    return new Promise((resolve, reject) => finishers.push({ resolve: () => resolve(seen), reject }));
  });
  const first = read('league');
  await vi.waitUntil(() => finishers.length === 1);
  stored = 'new';
  const later = [read('league'), read('league'), read('other')];
  await vi.waitUntil(() => finishers.length === 2);
  finishers[0].reject(new Error('busy'));
  await expect(first).rejects.toThrow('busy');
  await vi.waitUntil(() => finishers.length === 3);
  for (const { resolve } of finishers) resolve();
  expect([await Promise.all(later), finishers.length]).toEqual([['league new', 'league new', 'other new'], 3]);
});
