import { expect, test, vi } from 'vitest';
import { fetchLooksFrom, lookOn } from './climb.ts';
import { loadLook } from './department-look.ts';
import { lobby } from './room.ts';

vi.mock('./department-look.ts', () => ({ loadLook: vi.fn(async (department) => department) }));

test('each look is fetched a department ahead, and the one below stands in for one that fails', async () => {
  expect([1, 2].map(lookOn)).toEqual([lobby, lobby]);
  await fetchLooksFrom(1);
  expect([1, 2, 3, 4].map(lookOn)).toEqual([lobby, 'post-room', 'post-room', 'post-room']);

  loadLook.mockRejectedValueOnce(new Error('offline'));
  await fetchLooksFrom(2);
  expect(lookOn(4)).toBe('post-room');
  await fetchLooksFrom(3);
  expect(lookOn(4)).toBe('sales');

  await fetchLooksFrom(40);
  expect([11, 12, 40].map(lookOn)).toEqual(['sales', 'boardroom', 'boardroom']);
});
