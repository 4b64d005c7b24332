import { expect, test } from 'vitest';
import { PlayerMemory } from '../storage/player-memory.ts';
import { SafeStorage } from '../storage/safe-storage.ts';
import { ApiError } from './api.ts';
import { Tries } from './tries.ts';

const wanted = () => true;

/** A server that remembers its tickets, and tabs that share a browser's storage unless told. */
function office(tries = 3) {
  const taken = new Map();
  const network = { losesAnswers: false };
  const readRound = async () => ({
    id: 'r',
    tries,
    taken: [...taken].map(([number, score]) => ({ try: number, score })),
  });
  async function createTicket({ try: number }) {
    if (!taken.has(number)) taken.set(number, null);
    if (network.losesAnswers) throw new ApiError();
    return { id: `ticket ${number}` };
  }
  const browser = SafeStorage.inMemory();
  const openTab = async (storage = browser) =>
    new Tries(await readRound(), {
      api: { createTicket },
      account: { asPlayer: (request) => request('token') },
      memory: new PlayerMemory(storage),
      readRound,
    });
  return { taken, network, openTab };
}

test('a try whose answer was lost is asked for again, even after a reload, and even if it was the last', async () => {
  const { taken, network, openTab } = office(1);
  network.losesAnswers = true;
  await expect((await openTab()).take(wanted)).rejects.toThrow(ApiError);
  network.losesAnswers = false;
  const reloaded = await openTab();
  expect([reloaded.next, reloaded.isNextTaken]).toEqual([1, true]);
  expect(await reloaded.take(wanted)).toMatchObject({ ticket: 'ticket 1', round: 'r' });
  expect([taken.size, reloaded.next, (await openTab()).next]).toEqual([1, undefined, undefined]);
});

test('of two tabs that start at once, one plays', async () => {
  const { taken, openTab } = office();
  const tabs = [await openTab(), await openTab()];
  const admissions = await Promise.all(tabs.map((tab) => tab.take(wanted)));
  expect([admissions.map((each) => each?.ticket), taken.size]).toEqual([['ticket 1', undefined], 1]);
});

test('a page that has been open for a while does not restart a try that another device has begun', async () => {
  const { openTab } = office();
  const [laptop, phone] = [await openTab(), await openTab(SafeStorage.inMemory())];
  await phone.take(wanted);
  expect((await laptop.take(wanted)).ticket).toBe('ticket 2');
});

test('a ticket that comes after the player has left is kept for later, unless it has been played meanwhile', async () => {
  const { taken, openTab } = office();
  expect(await (await openTab()).take(() => false)).toBeUndefined();
  expect((await openTab()).next).toBe(1);
  taken.set(1, 500);
  expect((await openTab()).next).toBe(2);
});
