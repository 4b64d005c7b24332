import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { seconds } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { setBanned } from '../moderation/actions.ts';
import { expectProblem } from '../testing/harness.ts';
import { SHIFT, startRooms, Visitor } from '../testing/rooms.ts';
import { ROOM_LIMITS } from './limits.ts';

const input = (step, held = 1) => JSON.stringify({ type: 'input', step, input: held });
const times = (count, send) => (socket) => {
  for (let sent = 0; sent < count; sent++) send(socket);
};

test.each([
  ['floods with inputs', times(2000, (socket) => socket.send(input(5))), 'flooding', 'faster'],
  ['floods with changes to the room', times(60, (socket) => socket.send('{"type":"sit"}')), 'flooding', 'faster'],
  ['floods with pings', times(2000, (socket) => socket.ping()), 'flooding', 'faster'],
  ['sends what is not JSON', (socket) => socket.send('{"type":'), 'invalid-message', 'not JSON'],
  ['sends binary', (socket) => socket.send(Buffer.of(1, 2)), 'invalid-message', 'not binary'],
  ['sends null', (socket) => socket.send('null'), 'invalid-message', 'message: '],
  ['sends an unknown type', (socket) => socket.send('{"type":"chat"}'), 'invalid-message', 'type: '],
  ['sends a step that is text', (socket) => socket.send(input('5')), 'invalid-message', 'step: '],
  ['holds opposite keys', (socket) => socket.send(input(5, 3)), 'invalid-message', 'input: 3 is not allowed'],
  ['gives up for everybody', (socket) => socket.send(input(5, 255)), 'invalid-message', 'input: '],
  ['says hello again', (socket) => socket.send('{"type":"hello","token":""}'), 'invalid-message', 'first message'],
  ['runs ahead', (socket) => socket.send(input(ROOM_LIMITS.inputAheadBy + 1)), 'ahead', 'too far ahead'],
])('a client that %s is dropped with a reason, and the others play on', async (_, misbehave, reason, detail) => {
  const rooms = await startRooms();
  const { team } = await rooms.gather(await rooms.newPlayers('Ada', 'Ben'));
  const [ada, ben] = team;
  await rooms.start(team);
  misbehave(ben.socket);
  await ben.until(() => ben.last('bye'));
  expect(ben.last('bye')).toMatchObject({ reason, detail: expect.stringContaining(detail) });
  ben.socket.terminate();

  ada.send({ type: 'input', step: 10, input: 4 });
  await rooms.tick(60);
  expect([ada.inputsOf(0).indexOf(4), ada.inputs.length, new Set(ada.inputsOf(1))]).toEqual([9, 60, new Set([0])]);
});

test('a message over the limit closes the socket with the code for that', async () => {
  const rooms = await startRooms();
  const { team } = await rooms.gather(await rooms.newPlayers('Ada'));
  team[0].send({ type: 'sit', padding: 'x'.repeat(ROOM_LIMITS.messageBytes) });
  expect(await team[0].closed).toBe(1009);
});

test('a client that never reads stands still and is then dropped, and finds the reason if it ever looks', async () => {
  const rooms = await startRooms();
  const { team } = await rooms.gather(await rooms.newPlayers('Ada', 'Ben'));
  const [ada, ben] = team;
  await rooms.start(team);
  ben.send({ type: 'input', step: 1, input: 2 });
  await rooms.tick();
  ben.socket.pause();
  await rooms.tick(ROOM_LIMITS.silentAfter + seconds(1));
  expect([ada.last('room').seats[1].presence, ada.inputsOf(1).at(-1)]).toEqual(['away', 0]);
  await rooms.tick(ROOM_LIMITS.droppedAfter - ROOM_LIMITS.silentAfter);
  ben.socket.resume();
  expect((await ben.farewell()).reason).toBe('too-slow');
  expect(ada.inputs).toHaveLength(3 + seconds(1) + ROOM_LIMITS.droppedAfter);
});

test("what piles up in a long stall of the busiest player's network is no flood", async () => {
  const rooms = await startRooms();
  const { team } = await rooms.gather(await rooms.newPlayers('Ada', 'Ben'));
  await rooms.start(team);
  for (let change = 0; change < 10 * 30; change++) team[1].socket.send(input(1, change % 2));
  await rooms.tick(300);
  expect([team[1].last('bye'), team[1].last('steps').taken]).toEqual([undefined, 300]);
});

test('the token comes in the first message, which must be a good one, and in time', async () => {
  const rooms = await startRooms();
  const [ada, ben] = await rooms.newPlayers('Ada', 'Ben');
  const code = await rooms.open(ada);
  await setBanned(rooms.api.database, ben.id, true);
  const reasonFor = async (player) => (await (await rooms.join(code, player)).farewell()).reason;
  expect([await reasonFor({ token: 'wrong' }), await reasonFor(ben)]).toEqual(['unauthorized', 'banned']);

  const [mute, rude] = [new Visitor(rooms.url, code), new Visitor(rooms.url, code)];
  await Promise.all([once(mute.socket, 'open'), once(rude.socket, 'open')]);
  rude.send({ type: 'sit' });
  expect((await rude.farewell()).detail).toContain('The first message is "hello"');
  await rooms.tick(ROOM_LIMITS.helloWithin);
  expect([(await mute.farewell()).reason, mute.last('room')]).toEqual(['too-slow', undefined]);
});

test("a socket from another site's page is refused, and one from our own is not", async () => {
  const rooms = await startRooms();
  const ada = await rooms.api.newPlayer();
  const code = await rooms.open(ada);
  for (const origin of ['https://elsewhere.example', 'null', `${rooms.url}0`])
    await expect(rooms.join(code, ada, {}, { origin })).rejects.toThrow('403');
  expect((await rooms.join(code, ada, {}, { origin: rooms.url })).last('room').seat).toBe(0);
  await expect(rooms.join('AAA-0000', ada)).rejects.toThrow('404');
  expectProblem(await rooms.api.get(`/api/rooms/${code}/socket`), 400, 'invalid-request', 'A proxy must pass');
});

test('an ordinary request that asks to upgrade, as some HTTP clients do, is answered as it always was', async () => {
  const { url } = await startRooms();
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': '',
    'content-type': 'application/json',
  };
  const [response] = await once(
    request(`${url}/api/players`, { method: 'POST', headers, agent: false }).end('{"name":"Ada"}'),
    'response',
  );
  expect(await json(response)).toMatchObject({ name: 'Ada' });
});

test('watchers, joins and rooms have limits, even when asked for all at once', async () => {
  const rooms = await startRooms();
  const players = await Promise.all(Array.from({ length: 4 + ROOM_LIMITS.watchers + 1 }, () => rooms.api.newPlayer()));
  const { code, team } = await rooms.gather(players);
  expect(team.map((visitor) => visitor.last('bye')?.reason).filter(Boolean)).toEqual(['full']);

  for (let joins = 1; joins < ROOM_LIMITS.joinsPerMinute; joins++) await rooms.join(code, players[0]);
  expect((await rooms.join(code, players[0])).last('bye').detail).toContain('too often');

  const ask = () =>
    rooms.api.call('POST', '/api/rooms', { as: players[1], body: { game: 'printers', variant: SHIFT } });
  const answers = await Promise.all(Array.from({ length: ROOM_LIMITS.roomsPerPlayer + 3 }, ask));
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(ROOM_LIMITS.roomsPerPlayer);
  expectProblem(await ask(), 429, 'rate-limited', '10 rooms open');
});

test('an address that guesses at codes is refused even a right one, and other addresses are not', async () => {
  const rooms = await startRooms({ rateLimit: true, trustProxy: true });
  const code = await rooms.open(await rooms.api.newPlayer());
  const ask = (tried, address) => rooms.api.get(`/api/rooms/${tried}`, { headers: { 'x-forwarded-for': address } });
  const guesses = await Promise.all(Array.from({ length: 100 }, (_, guess) => ask(`AAA-${1000 + guess}`, '192.0.2.1')));
  expect(guesses.filter(({ status }) => status === 404)).toHaveLength(ROOM_LIMITS.wrongCodesPerMinute);
  expectProblem(await ask(code, '192.0.2.1'), 429, 'rate-limited', 'wrong codes');
  expect((await ask(code, '192.0.2.2')).status).toBe(200);
});

test('a room that is empty or idle closes, and leaves nothing behind', async () => {
  const rooms = await startRooms();
  const [ada] = await rooms.newPlayers('Ada');
  const [unvisited, { code, team }] = [await rooms.open(ada), await rooms.gather([ada])];
  await rooms.tick(ROOM_LIMITS.emptyRoomKeptFor);
  await expect.poll(async () => (await rooms.api.get(`/api/rooms/${unvisited}`)).status).toBe(404);
  expect((await rooms.api.get(`/api/rooms/${code}`)).status).toBe(200);
  await rooms.tick(ROOM_LIMITS.idleRoomKeptFor - ROOM_LIMITS.emptyRoomKeptFor);
  expect((await team[0].farewell()).reason).toBe('idle');
  await expect.poll(() => rooms.api.tables.room.count()).toBe(0);
  expect(rooms.ticker.listeners).toBe(0);
});

test('a player whose hello comes out of a long stall is seated as soon as they answer a ping', async () => {
  const rooms = await startRooms();
  const [ada] = await rooms.newPlayers('Ada');
  const visitor = new Visitor(rooms.url, await rooms.open(ada), { autoPong: false });
  await once(visitor.socket, 'open');
  const seatAfter = async (ticks) => {
    await visitor.settle();
    rooms.ticker.tick(ticks);
    await visitor.settle();
    return visitor.last('room').seat;
  };
  rooms.ticker.tick(ROOM_LIMITS.silentAfter);
  visitor.send({ type: 'hello', token: ada.token });
  await visitor.until(() => visitor.last('room'));
  expect(await seatAfter(3)).toBeNull();
  visitor.socket.pong();
  expect(await seatAfter(3)).toBe(0);
});
