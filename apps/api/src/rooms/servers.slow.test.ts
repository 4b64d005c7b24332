// Rooms when there are several servers, and when a server or its database fails.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GIVE_UP, inputsOfReplay, mergeInputs, seconds } from '@out-of-order/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomBot } from '../../../../scripts/lib/room-bot.ts';
import { SlowNetwork } from '../../../../scripts/lib/slow-network.ts';
import { expectProblem, isPostgresql, scratchFolder, scratchLocation, startApi } from '../testing/harness.ts';
import { holdWriteLock } from '../testing/other-program.ts';
import { command, serve } from '../testing/processes.ts';
import { SHIFT, startRooms, Visitor } from '../testing/rooms.ts';

const BOARD = `/api/boards/printers/${SHIFT}?seats=2`;

async function makeRoom(server, count = 2) {
  const players = await Promise.all(Array.from({ length: count }, () => server.call('/api/players', {})));
  const { code } = await server.call('/api/rooms', { game: 'printers', variant: SHIFT }, players[0].token);
  return { code, players };
}

/** The first player is on the room's own server, and the second on another. They are a few steps into a run. */
async function runAcrossServers() {
  const location = await scratchLocation();
  const servers = [await serve(location), await serve(location)];
  const { code, players } = await makeRoom(servers[0]);
  const team = [];
  for (const [seat, { url }] of servers.entries())
    team.push(await Visitor.join(url, code, players[seat], {}, { origin: url }));
  for (const visitor of team) visitor.send({ type: 'ready', isReady: true });
  await team[1].until(() => team[1].inputs.length > 20);
  return { location, servers, code, team, players };
}

test('any server passes a socket on, and a room outlives one that only passed it on', async () => {
  const rooms = await startRooms({ rateLimit: true });
  const other = await startRooms({ location: rooms.api.location });
  const [ada, ben] = await rooms.newPlayers('Ada', 'Ben');
  const code = await rooms.open(ada);
  const team = [await rooms.join(code, ada), await rooms.join(code, ben, {}, { at: other.url, origin: other.url })];
  await rooms.start(team);
  team[1].send({ type: 'input', step: 2, input: 8 });
  await rooms.tick(6);
  expect(team[0].inputsOf(1)).toEqual([0, 8, 8, 8, 8, 8]);
  expect((await other.api.get(`/api/rooms/${code}`)).body).toMatchObject({ phase: 'playing', seats: { length: 2 } });

  await other.api.app.close();
  expect(await team[1].farewell()).toBeUndefined();
  expect((await rooms.join(code, ben)).last('room').seat).toBe(1);
});

test("a room's lease is renewed while its server lives, and one that has run out is lost", async () => {
  const rooms = await startRooms();
  const other = await startApi({ location: rooms.api.location });
  const code = await rooms.open(await rooms.api.newPlayer());
  for (const api of [rooms.api, other]) api.pass(200_000);
  expectProblem(await other.get(`/api/rooms/${code}`), 410, 'room-lost');
  await rooms.tick(seconds(30));
  await expect.poll(async () => (await other.get(`/api/rooms/${code}`)).status).toBe(200);
});

test('SIGTERM ends a run as given up and stores it once, and the tools take it as they do any other', async () => {
  const { location, servers, code, team } = await runAcrossServers();
  expect(await servers[0].stop('SIGTERM')).toEqual([0, null]);
  for (const visitor of team) {
    expect((await visitor.farewell()).reason).toBe('stopping');
    expect([visitor.inputs.at(-1), visitor.last('result').status]).toEqual([GIVE_UP, 'stored']);
  }
  const { id } = team[0].last('result').receipt;
  expect((await servers[1].call(BOARD)).entries.map(({ run }) => run)).toEqual([id]);
  expect((await servers[1].call(`/api/rooms/${code}`)).code).toBe('not-found');

  const file = join(scratchFolder(), 'team.json');
  writeFileSync(file, JSON.stringify(await servers[1].call(`/api/runs/${id}/replay`)));
  expect(await command(location, 'verify', file)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(': valid.'),
  });
  expect((await command(location, 'recheck')).stdout).toContain('Runs checked: 1. Runs that differ: 0.');
});

test('after kill -9 nothing is stored, and every server says plainly that the room is lost', async () => {
  const { location, servers, code, team, players } = await runAcrossServers();
  await servers[0].stop('SIGKILL');
  await Promise.all(team.map(({ closed }) => closed));
  await expect(Visitor.join(servers[1].url, code, players[1])).rejects.toThrow();
  for (const server of [servers[1], await serve(location)]) {
    expect(await server.call(`/api/rooms/${code}`)).toMatchObject({
      code: 'room-lost',
      detail: expect.stringContaining('has stopped'),
    });
    expect((await server.call(BOARD)).total).toBe(0);
  }
});

test('a run that ends in an outage is stored once when the database is back, though an answer was lost too', async () => {
  const rooms = await startRooms();
  const { database } = rooms.api;
  const { team } = await rooms.gather(await rooms.newPlayers('Ada', 'Ben'));
  await rooms.start(team);
  await rooms.tick(60);
  const outage = () => Promise.reject(new Error('Connection terminated unexpectedly'));
  const { write } = database.direct;
  vi.spyOn(database, 'change').mockImplementationOnce(outage);
  vi.spyOn(database.direct, 'write')
    .mockImplementationOnce(outage)
    .mockImplementationOnce((work) => write(work).then(outage));

  for (const visitor of team) visitor.send({ type: 'give-up', givesUp: true });
  await rooms.tick();
  await team[0].until(() => team[0].last('result').status === 'stored');
  expect(team[0].messages.flatMap(({ status }) => status ?? [])).toEqual([
    'checking',
    'waiting',
    'waiting',
    'waiting',
    'stored',
  ]);
  const counts = await Promise.all(['ticket', 'run', 'teamSeat'].map((table) => rooms.api.tables[table].count()));
  expect([counts, team[0].last('result').receipt.rank]).toEqual([[1, 1, 2], 1]);
});

test('while another program has locked the database, the players are told and the run waits', async () => {
  const { location, servers, team } = await runAcrossServers();
  const letGo = await holdWriteLock(location);
  for (const visitor of team) visitor.send({ type: 'give-up', givesUp: true });
  await team[1].until(() => team[1].last('result')?.status === 'waiting');
  await letGo();
  await team[1].until(() => team[1].last('result').status === 'stored');
  expect((await servers[1].call(BOARD)).total).toBe(1);
});

test("the pages' own client plays through a slow network that stalls and breaks, loses no tap, and mends a wrong hash", async () => {
  const server = await serve(await scratchLocation());
  const network = await SlowNetwork.before(server.url, {
    roundTripMs: 150,
    jitterMs: 50,
    stalls: { lastMs: 2000, everyMs: 4000 },
  });
  const { code, players } = await makeRoom(server, 3);
  const [TAPS, tapped] = [12, []];
  const tapper = (state) => () => {
    const isTap = state.step > 0 && tapped.length < TAPS && performance.now() - (tapped.at(-1) ?? 0) > 300;
    if (isTap) tapped.push(performance.now());
    return isTap ? 1 : 0;
  };
  const bots = [tapper, 'expert', 'novice'].map(
    (player, index) => new RoomBot(network.url, code, players[index].token, player),
  );
  const timer = setInterval(() => bots.map((bot) => bot.frame()), 16);
  onTestFinished(() => {
    clearInterval(timer);
    for (const { client } of bots) client.leave();
    network.close();
  });
  const until = (isMet) => vi.waitUntil(() => bots.every(isMet), 40_000);
  const tellAll = (message) => bots.map(({ client }) => client.send(message));
  await until(({ client }) => client.room.value?.seats.length === 3);
  tellAll({ type: 'ready', isReady: true });

  await until(() => tapped.length === TAPS);
  const { seat } = bots[0].client.run.value.header;
  const tapsIn = (log) =>
    mergeInputs(log.map(([input, steps]) => [(input >> (8 * seat)) & 255, steps])).filter(([input]) => input === 1)
      .length;
  await until(({ prediction }) => tapsIn(prediction.inputs) === TAPS);
  bots[1].prediction.confirmed.state.pages += 1;
  await until(() => bots[1].client.strays === 1);
  network.cut();
  await setTimeout(100);
  await until(
    ({ client }) => client.isLinked.value && client.room.value.seats.every(({ presence }) => presence === 'here'),
  );
  tellAll({ type: 'give-up', givesUp: true });
  await until(({ client, finalHash }) => finalHash !== undefined && client.result.value?.receipt);

  const replay = await server.call(`/api/runs/${bots[0].client.result.value.receipt.id}/replay`);
  expect(bots.map(({ prediction }) => prediction.inputs)).toEqual(Array(3).fill(inputsOfReplay(replay)));
  expect([new Set(bots.map(({ finalHash }) => finalHash)).size, bots.map(({ client }) => client.strays)]).toEqual([
    1,
    [0, 1, 0],
  ]);
});

test("a team's run is in a backup, or in a copy to PostgreSQL", async () => {
  const [source, target] = [{ dataDir: scratchFolder() }, await scratchLocation()];
  const server = await serve(source);
  const { code, players } = await makeRoom(server);
  const team = await Promise.all(players.map((player) => Visitor.join(server.url, code, player)));
  for (const visitor of team) visitor.send({ type: 'ready', isReady: true });
  await team[0].until(() => team[0].inputs.length > 0);
  await server.stop('SIGTERM');

  const args = isPostgresql() ? ['copy-to', target.databaseUrl] : ['backup', join(target.dataDir, 'out-of-order.db')];
  expect(await command(source, ...args)).toMatchObject({ status: 0 });
  const { entries } = (await (await startApi({ location: target })).get(BOARD)).body;
  expect(entries[0].players.map(({ id }) => id).sort()).toEqual(players.map(({ id }) => id).sort());
});
