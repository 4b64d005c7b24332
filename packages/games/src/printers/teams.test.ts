import { createHash } from 'node:crypto';
import {
  everyStep,
  GIVE_UP,
  hashState,
  ignoreEvents,
  inputsOfReplay,
  joinInputs,
  Run,
  StateCopy,
  setupOfReplay,
  starScoresOf,
  verify,
} from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { RECORDED_TEAMS } from '../testing/recorded.ts';
import { createArcade } from './arcade.ts';
import { createExpert } from './bots/expert.ts';
import { printers, SHIFTS } from './game.ts';
import { DOWN, UP } from './inputs.ts';
import { printersModule } from './module.ts';
import { setStatus } from './office.ts';

const FOR_TEAMS = [...printers.variants, ...printers.levels].filter(({ mostSeats }) => mostSeats);
const PAGES_GAMES = [createArcade(), ...SHIFTS.map(({ game }) => game)];
const header = { format: 2, game: 'printers', variant: 'overtime', rules: 2, seed: 1, daily: false };

test('Overtime and all eighteen shifts seat two, three and four, in every version, and each has a recorded replay', () => {
  expect(FOR_TEAMS).toHaveLength(19);
  for (const { name, versions, teamVersions, level } of FOR_TEAMS) {
    expect(teamVersions.map((bySize) => bySize.map(({ seats }) => seats))).toEqual(versions.map(() => [2, 3, 4]));
    expect(RECORDED_TEAMS.filter(({ replay }) => replay.variant === name)).toHaveLength(versions.length);
    for (const [one, two, three] of level ? [2, 3, 4].map((seats) => starScoresOf(level, 1, seats)) : [])
      expect(one > 100 && one < two && two < three).toBe(true);
  }
});

test("the teams' rules never change", () => {
  const pinned = FOR_TEAMS.map(({ name, teamVersions }) => teamVersions.slice(0, name === 'overtime' ? 2 : 1));
  expect(createHash('sha256').update(JSON.stringify(pinned)).digest('hex').slice(0, 16)).toBe('920506e835b70411');
});

describe.each(RECORDED_TEAMS)('$name', ({ replay }) => {
  const setup = setupOfReplay(replay);
  const inputs = everyStep(inputsOfReplay(replay));

  test("breaks no invariant, and a page's own game and its copy have the server's hash all the way", () => {
    const game = PAGES_GAMES.find(({ variants }) => variants.some(({ name }) => name === setup.variant));
    const [server, page] = [new Run(printers, setup), new Run(game, setup)];
    const copy = new StateCopy(page.state);
    const { players } = copy.state;
    const hashes = new Set();
    for (const [step, input] of inputs.entries()) {
      for (const run of [server, page]) run.step(input);
      game.step(copy.state, input, ignoreEvents);
      if (step % 120 !== 0) continue;
      const hash = hashState(server.state);
      expect([hashState(page.state), hashState(copy.state)]).toEqual([hash, hash]);
      expect(printersModule.brokenInvariants(server.state)).toEqual([]);
      hashes.add(hash);
      // The copy goes astray, and is set back.
      for (let astray = 0; astray < 40; astray++) game.step(copy.state, joinInputs([DOWN, UP]), ignoreEvents);
      copy.reset(page.state);
    }
    expect(hashes.size).toBe(Math.ceil(inputs.length / 120));
    expect(copy.state.players).toBe(players);
    expect(copy.state.player).toBe(players[0]);
    expect(verify([printers], replay).score).toBe(page.score);
  });
});

test.each([
  [{ seats: [[[0, 5]]] }, 'a list of 2 to 4 logs'],
  [{ seats: Array(5).fill([[0, 5]]) }, 'a list of 2 to 4 logs'],
  [{ seats: [[[0, 5]], [[0, 4]]] }, 'equally long, and last 5, 4 steps'],
  [{ seats: [[[0, 5]], [[256, 5]]] }, 'log 1: item 0 needs an input'],
  [{ seats: [[[0, 5]], [[UP | DOWN, 5]]] }, 'inputs 0, 3 are not all allowed on step 1'],
  [{ seats: [[[0, 5]], [[0, 5]], [[0, 5]], [[200, 5]]] }, 'inputs 0, 0, 0, 200 are not'],
  [{ seats: [[[0, 5]], [[0, 5]]] }, 'before the game has ended'],
  [{ seats: [[[0, 1e9]], [[0, 1e9]]] }, 'a run lasts at most'],
  [{ seats: [[[0, 5]], [[0, 5]]], variant: 'classic' }, 'printers classic is played alone'],
  [{ seats: [[[0, 5]], [[0, 5]]], daily: true }, 'A daily challenge is played alone'],
])('the replay %j is refused', (change, reason) => {
  expect(verify([printers], { ...header, ...change })).toEqual({
    valid: false,
    reason: expect.stringContaining(reason),
  });
});

test('a team gives up when any of its seats does', () => {
  const [quits, stays] = [
    [
      [0, 9],
      [GIVE_UP, 1],
    ],
    [[0, 10]],
  ];
  const verdicts = [
    [quits, quits],
    [stays, quits],
    [quits, stays],
  ].map((seats) => verify([printers], { ...header, seats }));
  expect(verdicts).toEqual(Array(3).fill({ valid: true, score: 9, steps: 10, hash: verdicts[0].hash }));
});

describe('bots in a team', () => {
  /** Two printers on the same side have broken, and both players hold a wrench. Gives who fixed each. */
  function fixers(secondPlays) {
    const run = new Run(printers, { variant: 'overtime', rules: 2, seed: 1, seats: 2 });
    const { state } = run;
    state.nextBreakdownAt = Infinity;
    for (const intern of state.interns) intern.timer = 10_000;
    for (const player of state.players) player.hasWrench = true;
    for (const index of [3, 5]) setStatus(state, state.printers[index], 'broken');
    const bots = [createExpert(state), secondPlays ? createExpert(state, { seat: 1 }) : () => 0];
    const fixes = [];
    while (fixes.length < 2 && run.steps < 600)
      run.step(joinInputs(bots.map((bot) => bot())), (event, _, seat) => event === 'printer-fixed' && fixes.push(seat));
    return { seats: fixes.sort(), steps: run.steps };
  }

  test('take a job each, and one who only stands near a job is not left it', () => {
    const [together, alone] = [fixers(true), fixers(false)];
    expect([together.seats, alone.seats]).toEqual([
      [0, 1],
      [0, 0],
    ]);
    expect(together.steps).toBeLessThan(alone.steps / 2);
  });
});
