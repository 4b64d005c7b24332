import { playWithBot, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { DAY_MS } from '@out-of-order/protocol';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectProblem, SEED, standFor, startApi } from '../testing/harness.ts';
import { packInputs, unpackInputs } from '../verification/packed-inputs.ts';
import { judgeTiming } from './submit.ts';

const TEN_SECONDS = standFor(599);

async function withTicket(options) {
  const api = await startApi(options);
  const ada = await api.newPlayer('Ada');
  const ticket = await api.newTicket(ada);
  return { api, ada, ticket, submit: (run) => api.submit(ada, ticket, run) };
}

describe('tickets', () => {
  test('the server picks the seed, and the ticket lasts 30 days', async () => {
    const api = await startApi();
    const response = await api.call('POST', '/api/tickets', {
      as: await api.newPlayer(),
      body: { game: 'printers', variant: 'classic', rules: 1, seed: 5 },
    });
    expect(response.status).toBe(201);
    expect(response.body).toEqual({
      id: expect.any(String),
      best: null,
      game: 'printers',
      variant: 'classic',
      rules: 1,
      seed: SEED,
      daily: false,
      expiresAt: '2030-02-06T00:00:00.000Z',
      client: expect.stringMatching(/^\/assets\/.*\.js$/),
    });
  });

  test.each([
    [{ game: 'chess' }, 400, 'invalid-request', 'game: There is no game "chess"'],
    [{ game: 'constructor' }, 400, 'invalid-request', 'game: There is no game'],
    [{ variant: 'blitz' }, 400, 'invalid-request', 'variant: printers has no variant "blitz"'],
    [{ game: 'roguelike', variant: 'classic-5x8' }, 400, 'invalid-request', 'each from 6 to 24'],
    [{ variant: undefined }, 400, 'invalid-request', 'variant:'],
    [{ game: 'roguelike', variant: 'classic-9x9', daily: true }, 400, 'invalid-request', 'no daily challenge'],
    [{ rules: 99 }, 409, 'stale-client', 'not 99'],
  ])('%o is refused', async (fields, status, code, detail) => {
    const api = await startApi();
    const body = { game: 'printers', variant: 'classic', ...fields };
    expectProblem(await api.call('POST', '/api/tickets', { as: await api.newPlayer(), body }), status, code, detail);
  });
});

test.each(GAME_MODULES)(
  "$game.id: an expert's run is played through, stored, and served again as a replay",
  async (module) => {
    const api = await startApi();
    const ada = await api.newPlayer('Ada');
    const [game, variant] = [module.game.id, module.game.variants[0].name];
    const ticket = await api.newTicket(ada, { game, variant });
    const { replay, score, steps } = playWithBot(module, 'expert', ticket);
    api.pass(Math.ceil((steps * 1000) / 60));

    const live = module.game.pace === 'real-time' ? true : null;
    const { status, body } = await api.submit(ada, ticket, { inputs: replay.inputs, score });
    expect([status, body]).toEqual([201, { id: expect.any(String), score, rank: 1, personalBest: true, live }]);
    expect((await api.get(`/api/boards/${game}/${variant}`)).body.entries).toMatchObject([
      { run: body.id, score, live },
    ]);
    expect((await api.get(`/api/runs/${body.id}/replay`)).body).toEqual(replay);
    expect((await api.get(`/api/runs/${body.id}`)).body).toMatchObject({
      player: { id: ada.id, name: 'Ada' },
      game,
      variant,
      score,
      steps,
      hash: verify(GAMES, replay).hash,
    });
  },
);

describe('a bad submission gets its code, stores nothing, and leaves the ticket usable', () => {
  test.each([
    ['a forged score', { ...TEN_SECONDS, score: 9000 }, 422, 'score-mismatch', 'score 599, not 9000'],
    ['cut short', { inputs: [[0, 599]], score: 599 }, 422, 'invalid-replay', 'before the game has ended'],
    ['no inputs', { inputs: [], score: 0 }, 422, 'invalid-replay', 'before the game has ended'],
    ['past its end', { inputs: [[0, 9000]], score: 9000 }, 422, 'invalid-replay', 'go on to step 9000'],
    ['past the cap', { inputs: [[0, 1e15]], score: 1 }, 422, 'invalid-replay', 'at most 72000'],
    [
      'past all numbers',
      {
        inputs: [
          [0, 1e308],
          [0, 1e308],
        ],
        score: 1,
      },
      422,
      'invalid-replay',
      '',
    ],
    [
      'an illegal input',
      {
        inputs: [
          [3, 1],
          [255, 1],
        ],
        score: 1,
      },
      422,
      'invalid-replay',
      'Input 3 is not allowed',
    ],
    ['too early', standFor(1200), 422, 'too-early', 'takes 20.0 s to play'],
    ['a count of zero', { inputs: [[0, 0]], score: 0 }, 400, 'invalid-request', 'inputs: item 0'],
    ['a fractional input', { inputs: [[0.5, 1]], score: 0 }, 400, 'invalid-request', 'inputs: item 0'],
    ['inputs as text', { inputs: 'up up', score: 0 }, 400, 'invalid-request', 'inputs: expected a list'],
    ['400,000 bad items', { inputs: Array(400_000).fill(0), score: 0 }, 400, 'invalid-request', 'inputs: item 0'],
    ['no score', { inputs: TEN_SECONDS.inputs }, 400, 'invalid-request', 'score:'],
    ['a ticket with a zero byte', { ...TEN_SECONDS, ticket: 'a\0b' }, 400, 'invalid-request', 'ticket:'],
    ['an unknown ticket', { ...TEN_SECONDS, ticket: 'nope' }, 404, 'not-found', 'no ticket "nope"'],
    ['over 1 MiB', { inputs: Array(200_000).fill([0, 1]), score: 0 }, 413, 'too-large', '1 MiB'],
  ])('%s', async (_, run, status, code, detail) => {
    const { api, submit } = await withTicket();
    api.pass(10_000);
    expectProblem(await submit(run), status, code, detail);
    expect([await api.tables.run.count(), (await api.board()).total]).toEqual([0, 0]);
    expect((await submit(TEN_SECONDS)).status).toBe(201);
  });

  test.each([
    ['application/json', '{"ticket": "a", "inp', 'not JSON'],
    ['application/json', '', 'body:'],
    ['text/plain', '{}', 'application/json'],
  ])('a %s body of %j', async (type, body, detail) => {
    const { api, ada } = await withTicket();
    expectProblem(
      await api.call('POST', '/api/runs', { as: ada, body, headers: { 'content-type': type } }),
      400,
      'invalid-request',
      detail,
    );
  });

  test("another player's ticket, or no token", async () => {
    const { api, ticket, submit } = await withTicket();
    api.pass(10_000);
    expectProblem(await api.submit(await api.newPlayer(), ticket, TEN_SECONDS), 404, 'not-found');
    expectProblem(await api.submit(undefined, ticket, TEN_SECONDS), 401, 'unauthorized');
    expect((await submit(TEN_SECONDS)).status).toBe(201);
  });

  test('any JSON at all', async () => {
    const { api, submit } = await withTicket();
    const pairs = fc.array(fc.tuple(fc.oneof(fc.nat(254), fc.double()), fc.oneof(fc.integer(), fc.double())));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.jsonValue(), pairs), fc.oneof(fc.nat(), fc.jsonValue()), async (inputs, score) => {
        expect([400, 422]).toContain((await submit({ inputs, score })).status);
      }),
    );
    expect(await api.tables.run.count()).toBe(0);
  });
});

describe('time', () => {
  test('a run may arrive two seconds early, and no sooner', async () => {
    const { api, submit } = await withTicket();
    api.pass(7999);
    const early = await submit(TEN_SECONDS);
    expectProblem(early, 422, 'too-early');
    expect(early.headers['retry-after']).toBe('1');
    api.pass(1);
    expect((await submit(TEN_SECONDS)).status).toBe(201);
  });

  test.each([
    [26_000, true],
    [26_001, false],
    [30 * DAY_MS - 1, false],
  ])('a ten-second run that arrives after %i ms counts, with live: %s', async (ms, live) => {
    const { api, submit } = await withTicket();
    api.pass(ms);
    expect((await submit(TEN_SECONDS)).body).toMatchObject({ rank: 1, live });
  });

  test('a ticket expires after 30 days', async () => {
    const { api, submit } = await withTicket();
    api.pass(30 * DAY_MS);
    expectProblem(await submit(TEN_SECONDS), 410, 'ticket-expired');
  });

  test('a turn-based run is never too early, and neither live nor not', () => {
    expect(judgeTiming('turn-based', 50_000, 0)).toEqual({ live: null });
  });
});

describe('one ticket, one run', () => {
  test('a retry after a lost answer is a success with the same id, however late and however split', async () => {
    const { api, submit } = await withTicket();
    api.pass(10_000);
    const first = await submit(TEN_SECONDS);
    api.pass(40 * DAY_MS);
    const again = await submit({
      inputs: [
        [0, 99],
        [0, 500],
        [255, 1],
      ],
      score: 599,
    });
    expect([first.status, again.status]).toEqual([201, 200]);
    expect(again.body).toEqual(first.body);
  });

  test('twenty copies at once make one row', async () => {
    const { api, submit } = await withTicket();
    api.pass(10_000);
    const answers = await Promise.all(Array.from({ length: 20 }, () => submit(TEN_SECONDS)));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(19).fill(200), 201]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect(await api.tables.run.count()).toBe(1);
  });

  test('of different runs at once, one is stored and the rest find the ticket used', async () => {
    const { api, submit } = await withTicket();
    api.pass(10_000);
    const answers = await Promise.all([100, 200, 300, 400].map((steps) => submit(standFor(steps))));
    expect(answers.map(({ body }) => body.code).sort()).toEqual([
      'ticket-used',
      'ticket-used',
      'ticket-used',
      undefined,
    ]);
    expect((await api.board()).entries).toMatchObject([
      { score: answers.find(({ status }) => status === 201).body.score },
    ]);
  });

  test('a used ticket takes neither other inputs nor another score', async () => {
    const { api, submit } = await withTicket();
    api.pass(20_000);
    await submit(TEN_SECONDS);
    expectProblem(await submit(standFor(900)), 409, 'ticket-used');
    expectProblem(await submit({ inputs: Array(2).fill([0, 1e308]), score: 1 }), 409, 'ticket-used');
    expectProblem(await submit({ ...TEN_SECONDS, score: 900 }), 422, 'score-mismatch');
    expect((await api.board()).entries).toMatchObject([{ score: 599 }]);
  });
});

test.each(['/api/runs/nope', '/api/runs/nope/replay'])('%s is not found', async (url) => {
  expectProblem(await (await startApi()).get(url), 404, 'not-found', 'no run "nope"');
});

test('packed inputs have a fixed form, and unpack to what was packed', () => {
  expect([
    ...packInputs([
      [8, 127],
      [255, 300],
    ]),
  ]).toEqual([8, 127, 255, 0xac, 0x02]);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(255), fc.integer({ min: 1 }))), (log) => {
      expect(unpackInputs(packInputs(log))).toEqual(log);
    }),
  );
});
