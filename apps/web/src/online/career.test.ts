import { readLook } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { SafeStorage } from '../storage/safe-storage.ts';
import { openStore } from '../storage/store.ts';
import { syncCareer } from './career.ts';

const look = (change) => ({ ...readLook(), ...change });

/** One player's part of the server. */
function fakeServer() {
  const server = {
    earned: 0,
    look: undefined,
    readCareer: async () => ({
      departments: [{ levels: [{ game: 'printers', variant: 'first', rules: 1, earned: server.earned }] }],
      look: server.look,
    }),
    async wearLook(worn) {
      server.look = worn;
      return { look: worn };
    },
  };
  return server;
}

function deviceOf(server) {
  const store = openStore(SafeStorage.inMemory());
  return { career: store.career, sync: (isStillOurs = () => true) => syncCareer(server, 'token', store, isStillOurs) };
}

test("the server's stars are merged with this browser's", async () => {
  const server = Object.assign(fakeServer(), { earned: 2 });
  const { career, sync } = deviceOf(server);
  career.noteStars('first', 1);
  career.noteStars('second', 3);
  career.noteStars('second', 1);
  await sync();
  expect(career.stars).toEqual({ first: 2, second: 3 });
});

test('an outfit that was earned offline is worn here at once, and shown to others when ranked stars have earned it', async () => {
  const server = fakeServer();
  const { career, sync } = deviceOf(server);
  const postie = look({ outfit: 'postie', hair: 'bob' });
  career.wear(postie);
  await sync();
  await sync();
  expect([career.look, server.look]).toEqual([postie, look({ hair: 'bob' })]);
  server.earned = 3;
  await sync();
  expect(server.look).toEqual(postie);
});

test('the look that was changed last reaches every device', async () => {
  const server = fakeServer();
  const [desk, phone] = [deviceOf(server), deviceOf(server)];
  for (const [changer, other, hair] of [
    [desk, phone, 'bob'],
    [phone, desk, 'curls'],
  ]) {
    changer.career.wear(look({ hair }));
    for (const device of [changer, other, changer]) await device.sync();
    expect([server.look.hair, desk.career.look.hair, phone.career.look.hair]).toEqual([hair, hair, hair]);
  }
});

test('a choice is not lost with an answer, nor overwritten by a slow one', async () => {
  const server = fakeServer();
  const { career, sync } = deviceOf(server);
  const { wearLook } = server;
  career.wear(look({ hair: 'bob' }));
  server.wearLook = () => Promise.reject(new Error('No answer.'));
  await expect(sync()).rejects.toThrow();
  server.wearLook = (worn) => {
    career.wear(look({ hair: 'long' }));
    return wearLook(worn);
  };
  await sync();
  await sync();
  expect([career.look.hair, server.look.hair]).toEqual(['long', 'long']);
});

test('an answer for another player, or for a token that no longer works, changes nothing', async () => {
  const server = Object.assign(fakeServer(), { earned: 2 });
  const { career, sync } = deviceOf(server);
  await sync(() => false);
  expect(career.total).toBe(0);
  await sync();
  server.earned = undefined;
  await sync();
  expect(career.total).toBe(2);
});
