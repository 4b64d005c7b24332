import { hashState, Run, seconds, verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { describe, expect, test } from 'vitest';
import { expectProblem, SEED } from '../testing/harness.ts';
import { SHIFT, startRooms } from '../testing/rooms.ts';

const namesIn = (visitor) => visitor.last('room').seats.map(({ player }) => player?.name ?? 'bot');
const presenceIn = (visitor) => visitor.last('room').seats.map(({ presence }) => presence);

async function pair({ starts = true } = {}) {
  const rooms = await startRooms();
  const players = await rooms.newPlayers('Ada', 'Ben');
  const { code, team } = await rooms.gather(players);
  if (starts) await rooms.start(team);
  return { rooms, code, players, ada: team[0], ben: team[1] };
}

describe('the lobby', () => {
  test('a room has a code that may be typed carelessly, and says who is in it', async () => {
    const { rooms, code, players } = await pair({ starts: false });
    expect(code).toMatch(/^[A-Z]{3}-\d{4}$/);
    expect((await rooms.api.get(`/api/rooms/${code.toLowerCase().replace('-', '%20')}`)).body).toMatchObject({
      code,
      phase: 'lobby',
      variant: SHIFT,
      seats: players.map(({ id, name }, seat) => ({ player: { id, name }, isHost: seat === 0 })),
    });
    expectProblem(await rooms.api.get('/api/rooms/AAA-0000'), 404, 'not-found', 'no room');
    expect((await rooms.api.get(`/rooms/${code}`)).body).toContain('Join my room');
  });

  test('a room is only for what teams can play, by the newest rules unless it says otherwise', async () => {
    const { api, open } = await startRooms();
    const as = await api.newPlayer();
    const ask = (body) => api.call('POST', '/api/rooms', { as, body: { game: 'printers', ...body } });
    expectProblem(
      await ask({ variant: 'classic' }),
      400,
      'invalid-request',
      'variant: printers classic is played alone',
    );
    expectProblem(await ask({ game: 'roguelike', variant: 'overtime' }), 400, 'invalid-request', 'played alone');
    expectProblem(await ask({ variant: 'overtime', rules: 9 }), 409, 'stale-client');
    expectProblem(await api.call('POST', '/api/rooms', { body: {} }), 401, 'unauthorized');
    const rulesOf = async (request) => (await api.get(`/api/rooms/${await open(as, request)}`)).body.rules;
    expect([await rulesOf({ variant: 'overtime' }), await rulesOf({ variant: 'overtime', rules: 1 })]).toEqual([2, 1]);
  });

  test('only the host arranges it, and if the host leaves the next takes over', async () => {
    const { rooms, ada, ben } = await pair({ starts: false });
    ben.send({ type: 'choose', variant: 'overtime' });
    ada.send({ type: 'choose', variant: 'classic' });
    await rooms.tick();
    expect([ben, ada].map((each) => each.last('refused').detail)).toEqual([
      'Only the host may do that.',
      'printers classic is played alone, not by 2.',
    ]);

    ada.send({ type: 'leave' });
    await ada.closed;
    ben.send({ type: 'choose', variant: 'overtime' });
    await rooms.tick();
    expect(ben.last('room')).toMatchObject({ variant: 'overtime', seat: 0, seats: [{ isHost: true }] });
  });

  test('while the host’s tab stays hidden, the next player stands in', async () => {
    const { rooms, ada, ben } = await pair({ starts: false });
    const hostAfter = async (isAway, ticks) => {
      ada.send({ type: 'away', isAway });
      await rooms.tick(ticks);
      return ben.last('room').seats.findIndex(({ isHost }) => isHost);
    };
    expect(await hostAfter(true, seconds(29))).toBe(0);
    await rooms.tick(seconds(2));
    expect(ben.last('room').seats[1].isHost).toBe(true);
    expect(await hostAfter(false, 6)).toBe(0);
    expect(await hostAfter(true, seconds(31))).toBe(1);
    ben.send({ type: 'free', seat: 0 });
    await rooms.tick(6);
    expect(namesIn(ben)).toEqual(['Ben']);
  });

  test('it starts when two or more are seated, and every one is ready and here', async () => {
    const rooms = await startRooms();
    const [first, second] = await rooms.newPlayers('Ada', 'Ben');
    const { code, team } = await rooms.gather([first]);
    const phaseAfter = async (visitor, ...messages) => {
      visitor.send(...messages);
      await rooms.tick();
      return visitor.last('room').phase;
    };
    expect(await phaseAfter(team[0], { type: 'ready', isReady: true })).toBe('lobby');
    const ben = await rooms.join(code, second);
    expect(await phaseAfter(ben, { type: 'away', isAway: true }, { type: 'ready', isReady: true })).toBe('lobby');
    // Somebody who is sending the link has hidden the tab, and must not lose their seat for that.
    await rooms.tick(seconds(40));
    expect(await phaseAfter(ben, { type: 'away', isAway: false })).toBe('starting');
  });

  test('the fifth watches, and gets the seat that the host frees', async () => {
    const rooms = await startRooms();
    const { team } = await rooms.gather(await rooms.newPlayers('Ada', 'Ben', 'Cat', 'Dan', 'Eve'));
    const [ada, ben, , , eve] = team;
    expect(eve.last('room')).toMatchObject({ seat: null, watchers: 1 });
    ada.send({ type: 'free', seat: 1 });
    await rooms.tick();
    expect([namesIn(ada), ben.last('room').seat]).toEqual([['Ada', 'Cat', 'Dan', 'Eve'], null]);

    eve.send({ type: 'leave' });
    await rooms.tick();
    expect(namesIn(ada)).toHaveLength(3);
    ben.send({ type: 'sit' });
    await rooms.tick();
    expect(ben.last('room').seat).toBe(3);
  });

  test('in a full room a bot makes way for a person, but not in the middle of a run', async () => {
    const rooms = await startRooms();
    const [first, ...others] = await rooms.newPlayers('Ada', 'Ben', 'Cy');
    const { code, team } = await rooms.gather([first]);
    const names = () => team[0].last('room').seats.map(({ player }) => player?.name);
    team[0].send(...Array(3).fill({ type: 'add-bot' }));
    await rooms.tick();
    team.push(await rooms.join(code, others[0]));
    await rooms.start(team);
    await rooms.join(code, others[1]);
    await rooms.tick();
    expect(names()).toEqual(['Ada', undefined, undefined, 'Ben']);

    for (const visitor of team) visitor.send({ type: 'give-up', givesUp: true });
    await rooms.tick();
    expect(names()).toEqual(['Ada', undefined, 'Cy', 'Ben']);
  });

  test('a second tab takes the seat of the first, which is told why', async () => {
    const { rooms, code, players, ada } = await pair();
    const again = await rooms.join(code, players[0]);
    expect([(await ada.farewell()).reason, again.last('room').seat]).toEqual(['replaced', 0]);
  });
});

describe('a run', () => {
  test('an input is played on its step, a late tap on the next, and batches and hashes come on time', async () => {
    const { rooms, ada, ben } = await pair();
    ada.send({ type: 'input', step: 4, input: 8 }, { type: 'input', step: 6, input: 0 });
    await rooms.tick(9);
    ben.send({ type: 'input', step: 2, input: 1 }, { type: 'input', step: 3, input: 0 });
    await rooms.tick(111);

    expect(ben.inputsOf(0).slice(0, 12)).toEqual([0, 0, 0, 8, 8, 0, 0, 0, 0, 0, 0, 0]);
    expect(ada.inputsOf(1).slice(0, 12)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0]);
    const batches = ada.messages.filter(({ type }) => type === 'steps');
    expect([batches.length, batches.filter(({ hash }) => hash).length, batches.at(-1).taken]).toEqual([40, 2, 2]);
    const run = new Run(GAMES[0], ada.last('run').setup);
    for (const input of ada.inputs) run.step(input);
    expect(batches.at(-1).hash).toBe(hashState(run.state));
  });

  test('it is stored and ranked with its log as the replay, and one press each plays the next', async () => {
    const { rooms, ada, ben } = await pair();
    ada.send({ type: 'input', step: 1, input: 5 });
    while (!ben.last('result')) await rooms.tick(seconds(1));
    await ben.until(() => ben.last('result').status === 'stored');
    const { receipt } = ben.last('result');
    expect(receipt).toMatchObject({ rank: 1, personalBest: true, live: true });
    const { body: replay } = await rooms.api.get(`/api/runs/${receipt.id}/replay`);
    const steps = ben.inputs.length;
    expect(replay).toEqual({
      format: 2,
      game: 'printers',
      variant: SHIFT,
      rules: 1,
      seed: SEED,
      daily: false,
      seats: [[[5, steps]], [[0, steps]]],
    });
    const { score, hash } = (await rooms.api.get(`/api/runs/${receipt.id}`)).body;
    expect(verify(GAMES, replay)).toEqual({ valid: true, score, steps, hash });

    ada.send({ type: 'choose', variant: 'career-post-room-afternoon' });
    await rooms.start([ada, ben]);
    expect(ben.last('run')).toMatchObject({ run: 2, seat: 1, setup: { variant: 'career-post-room-afternoon' } });
  });

  test('a bot plays a free seat, and the run is not stored', async () => {
    const rooms = await startRooms();
    const { team } = await rooms.gather(await rooms.newPlayers('Ada'));
    const [ada] = team;
    ada.send({ type: 'add-bot' });
    await rooms.start(team);
    await rooms.tick(seconds(2));
    ada.send({ type: 'give-up', givesUp: true });
    await rooms.tick();
    expect(new Set(ada.inputsOf(1)).size).toBeGreaterThan(1);
    expect([ada.last('result').status, await rooms.api.tables.run.count()]).toEqual(['unranked', 0]);
  });

  test('a lost connection stands still, the others are told, and a reload is back in its seat with the log', async () => {
    const { rooms, code, players, ada, ben } = await pair();
    ben.send({ type: 'input', step: 1, input: 2 });
    await rooms.tick(30);
    ben.socket.close();
    await ben.closed;
    await rooms.tick(seconds(20));
    expect([presenceIn(ada), ada.inputsOf(1).lastIndexOf(2)]).toEqual([['here', 'away'], 29]);

    const back = await rooms.join(code, players[1]);
    await rooms.tick(seconds(20));
    expect([back.last('room').seat, presenceIn(ada), back.inputs]).toEqual([1, ['here', 'here'], ada.inputs]);
    const resumed = await rooms.join(code, players[1], { run: 1, from: 100 });
    expect([resumed.last('steps').from, resumed.inputs]).toEqual([100, ada.inputs.slice(100)]);
  });

  test('a hidden tab stands still, after 30 s its seat is given up, and the rest play on', async () => {
    const { rooms, ada, ben } = await pair();
    ada.send({ type: 'input', step: 1, input: 2 });
    await rooms.tick(30);
    ada.send({ type: 'away', isAway: true });
    await rooms.tick(seconds(29));
    expect([presenceIn(ben), ben.inputsOf(0).at(-1)]).toEqual([['away', 'here'], 0]);
    await rooms.tick(seconds(2));
    expect(ben.last('room')).toMatchObject({ phase: 'playing', seats: [{ presence: 'left' }, { isHost: true }] });

    ada.send({ type: 'away', isAway: false }, { type: 'input', step: 1, input: 2 });
    await rooms.tick(6);
    expect([ada.last('room').seat, ben.inputsOf(0).at(-1)]).toEqual([null, 0]);
    ben.send({ type: 'give-up', givesUp: true });
    await rooms.tick(6);
    expect([ben.last('room').phase, namesIn(ben)]).toEqual(['results', ['Ben', 'Ada']]);
  });

  test('one player cannot end it for the others, and one that everybody has left is stored', async () => {
    const { rooms, ada, ben } = await pair();
    ada.send({ type: 'give-up', givesUp: true });
    await rooms.tick(60);
    expect(ben.last('room')).toMatchObject({ phase: 'playing', seats: [{ givesUp: true }, { givesUp: false }] });
    for (const visitor of [ada, ben]) visitor.socket.close();
    await Promise.all([ada.closed, ben.closed]);
    await rooms.tick(seconds(31));
    await expect.poll(() => rooms.api.tables.run.count()).toBe(1);
  });

  test('a latecomer watches from the log, moves nobody, and is seated afterwards', async () => {
    const { rooms, code, ada, ben } = await pair();
    await rooms.tick(90);
    const cat = await rooms.join(code, await rooms.api.newPlayer('Cat'));
    cat.send({ type: 'input', step: 95, input: 1 }, { type: 'call', call: 'help' });
    await rooms.tick(30);
    expect([cat.last('run').seat, cat.inputs, ada.last('call')]).toEqual([null, Array(120).fill(0), undefined]);
    for (const visitor of [ada, ben]) visitor.send({ type: 'give-up', givesUp: true });
    await rooms.tick(6);
    expect(cat.last('room').seat).toBe(2);
  });

  test('a call reaches everybody, and one that is repeated at once does not', async () => {
    const { rooms, ada, ben } = await pair();
    ben.send({ type: 'call', call: 'mine' }, { type: 'call', call: 'help' });
    await rooms.tick(60);
    ben.send({ type: 'call', call: 'thanks' });
    await rooms.tick();
    expect(ada.messages.filter(({ type }) => type === 'call').map(({ seat, call }) => `${seat} ${call}`)).toEqual([
      '1 mine',
      '1 thanks',
    ]);
  });
});

test('a change of level takes back everybody’s "ready", and choosing the same level does not', async () => {
  const rooms = await startRooms();
  const [ada, ben] = (await rooms.gather(await rooms.newPlayers('Ada', 'Ben'))).team;
  const isReadyAfter = async (variant) => {
    ada.send({ type: 'choose', variant });
    await rooms.tick();
    return ben.last('room').seats[1].isReady;
  };
  ben.send({ type: 'ready', isReady: true });
  await ben.settle();
  expect([await isReadyAfter(SHIFT), await isReadyAfter('overtime')]).toEqual([true, false]);
});
