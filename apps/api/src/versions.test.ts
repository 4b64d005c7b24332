import { createReplay, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { DAY_MS } from '@out-of-order/protocol';
import { describe, expect, test } from 'vitest';
import { expectProblem, sharedVerifier, standFor, startApi } from './testing/harness.ts';
import { unpackInputs } from './verification/packed-inputs.ts';

const CLASSIC = { game: 'printers', variant: 'classic' };
const SECOND_MEDALS = { bronze: 20, silver: 30, gold: 40 };
const SECOND_STEP_CAP = 100;

/** The games at their first versions, except that Printer Panic's Classic has a second, whose runs are short. */
const games = GAMES.map((game) => ({
  ...game,
  variants: game.variants.map((variant) =>
    game.id === CLASSIC.game && variant.name === CLASSIC.variant
      ? {
          ...variant,
          newestVersion: 2,
          versions: [variant.versions[0], { ...variant.versions[0], stepCap: SECOND_STEP_CAP }],
          medals: { 1: variant.medals[1], 2: SECOND_MEDALS },
        }
      : { ...variant, newestVersion: 1, versions: [variant.versions[0]], medals: { 1: variant.medals[1] } },
  ),
}));

const registry = GAME_MODULES.map((module, index) => ({ ...module, game: games[index] }));

/** The built worker knows only the real games, so runs are played through in this thread. */
const verifier = {
  read: sharedVerifier.read,
  verify: async (_playerId, { setup, inputs }) => verify(games, createReplay(setup, unpackInputs(inputs))),
};

async function withTwoVersions() {
  let seed = 0;
  const api = await startApi({ registry, verifier, drawSeed: () => ++seed });
  const ada = await api.newPlayer('Ada');
  const ticketFor = (request) => api.newTicket(ada, { ...CLASSIC, ...request });
  const play = async (request, steps) => api.submit(ada, await ticketFor(request), standFor(steps));
  const scoresOn = async (query) => (await api.board(query)).entries.map(({ score }) => score);
  return { api, ada, ticketFor, play, scoresOn };
}

describe('a ticket', () => {
  test.each([
    [undefined, 1],
    [1, 1],
    [2, 2],
    ['current', 2],
  ])('that asks for the version %s is for version %i', async (rules, given) => {
    const { ticketFor } = await withTwoVersions();
    expect([await ticketFor({ rules }), await ticketFor({ rules, daily: true })]).toMatchObject([
      { rules: given },
      { rules: given },
    ]);
  });

  test.each([
    [3, 409, 'stale-client', 'version 2, not 3'],
    [0, 400, 'invalid-request', 'rules: Too small'],
    ['2', 400, 'invalid-request', 'rules: Invalid input: expected a number without quotes'],
    ['newest', 400, 'invalid-request', 'rules: expected a whole number, or "current"'],
  ])('that asks for the version %j is refused', async (rules, ...problem) => {
    const { api, ada } = await withTwoVersions();
    expectProblem(await api.call('POST', '/api/tickets', { as: ada, body: { ...CLASSIC, rules } }), ...problem);
  });

  test('has its run checked by the rules of its own version', async () => {
    const { play } = await withTwoVersions();
    expect((await play({}, SECOND_STEP_CAP + 10)).status).toBe(201);
    expectProblem(await play({ rules: 2 }, SECOND_STEP_CAP + 10), 422, 'invalid-replay', 'at most 100');
  });
});

test('each version has its own boards and bests, and a board that names none is of version 1', async () => {
  const { api, ada, ticketFor, play, scoresOn } = await withTwoVersions();
  await play({}, 50);
  expect((await play({ rules: 'current' }, 20)).body).toMatchObject({ rank: 1, personalBest: true });

  const queries = ['', 'rules=1', 'period=week', 'rules=2', 'rules=current', 'rules=current&period=week&live=true'];
  expect(await Promise.all(queries.map(scoresOn))).toEqual([[50], [50], [50], [20], [20], [20]]);
  expect([(await ticketFor({})).best, (await ticketFor({ rules: 2 })).best]).toEqual([50, 20]);
  expect((await api.get(`/api/players/${ada.id}`)).body.bests).toMatchObject([
    { rules: 1, score: 50 },
    { rules: 2, score: 20 },
  ]);
});

test.each([
  ['boards/printers/classic?rules=3', 404, 'not-found', 'The newest here is 2'],
  ['boards/roguelike/classic-6x6?period=daily', 404, 'not-found', 'has no daily challenge'],
  ['boards/printers/classic?rules=newest', 400, 'invalid-request', 'or "current"'],
  ['daily?rules=0', 400, 'invalid-request', 'rules: expected a whole number'],
])('%s is refused', async (path, ...problem) => {
  expectProblem(await (await withTwoVersions()).api.get(`/api/${path}`), ...problem);
});

describe('the daily', () => {
  test('of each version has its own seed and board, whichever is asked for first', async () => {
    const { ticketFor, play, scoresOn } = await withTwoVersions();
    const seeds = [];
    for (const rules of [undefined, 'current', 1, 2]) seeds.push((await ticketFor({ daily: true, rules })).seed);
    expect(seeds).toEqual([1, 2, 1, 2]);

    await play({ daily: true, rules: 2 }, 20);
    await play({ daily: true }, 50);
    expect([await scoresOn('period=daily'), await scoresOn('period=daily&rules=current')]).toEqual([[50], [20]]);
  });

  test("lists the challenges of the version that is asked for, each with the player's best in it", async () => {
    const { api, ada, play } = await withTwoVersions();
    await play({ daily: true }, 50);
    await play({ daily: true, rules: 2 }, 20);
    const listed = async (query) =>
      (await api.get(`/api/daily?${query}`, { as: ada })).body.challenges
        .filter(({ game }) => game === CLASSIC.game)
        .map(({ variant, rules, best }) => [variant, rules, best?.score]);

    const overtime = ['overtime', 1, undefined];
    expect(await listed('')).toEqual([['classic', 1, 50], overtime]);
    expect(await listed('rules=current')).toEqual([['classic', 2, 20], overtime]);
    expect(await listed('rules=2')).toEqual([['classic', 2, 20]]);
  });

  test('keeps a streak going from one version to the next', async () => {
    const { api, ada, play } = await withTwoVersions();
    await play({ daily: true }, 50);
    api.pass(DAY_MS);
    await play({ daily: true, rules: 2 }, 20);
    expect((await api.get('/api/daily?rules=current', { as: ada })).body.streak).toBe(2);
  });
});

test('the list of games still names version 1, beside the newest and the medals of each', async () => {
  const { api } = await withTwoVersions();
  const [printers] = (await api.get('/api/games')).body.games;
  expect(printers.variants[0]).toEqual({
    id: 'classic',
    rules: 1,
    newestRules: 2,
    daily: true,
    mode: 'classic',
    seats: 1,
    scoreKind: 'time',
    medals: { 1: GAMES[0].variants[0].medals[1], 2: SECOND_MEDALS },
  });
});
