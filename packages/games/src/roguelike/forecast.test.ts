import { cheapest, createStream, findRules, ignoreEvents, Run, randomBelow } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { createExpert } from './bots/expert.ts';
import { forecastMoves, forecastSteps } from './forecast.ts';
import { roguelike, simulation } from './game.ts';
import { DOWN, LEFT, RIGHT, UP } from './grid.ts';
import { readMarks } from './marks.ts';
import { cloneForSearch, openMoves } from './night.ts';
import { scenario } from './testing/scenario.ts';

const forecastOf = (state, wanted) => forecastMoves(state).find(({ move }) => move === wanted);

test.each([
  ['classic-8x8', 1, 98, UP, 70],
  ['overtime', 19, 70, DOWN, 56],
])(
  'in version 1 of %s, on seed %i after %i inputs, a move shows that it takes all',
  (variant, seed, inputs, move, energy) => {
    const run = new Run(roguelike, { variant, seed });
    const bot = createExpert(run.state);
    while (run.steps < inputs) run.step(bot());
    const { change, damage, fatal, hemmedIn } = forecastOf(run.state, move);
    expect([run.state.energy, damage - change, fatal, hemmedIn]).toEqual([energy, energy, 'yes', 'yes']);
    expect(readMarks(run.state).find((mark) => mark.move === move)).toMatchObject({ damage, fatal });
    run.step(move);
    expect(run.isOver).toBe(true);
  },
);

test('where a sidestep decides whether the player is hemmed in, both ends are shown', () => {
  const isOver = Array.from({ length: 12 }, (_, seed) => {
    const { state, press } = scenario('#@#..E v..... ......', { seed });
    press('d');
    expect(forecastOf(state, UP)).toMatchObject({ damage: 0, worstDamage: 48, hemmedIn: 'maybe', fatal: 'maybe' });
    press('u');
    return roguelike.isOver(state);
  });
  expect(new Set(isOver)).toEqual(new Set([true, false]));
});

test('the last energy spent on the way into the lift is fatal', () => {
  expect(forecastOf(scenario('....@E', { energy: 1 }).state, RIGHT)).toMatchObject({ fatal: 'yes', change: -1 });
});

test('a step is shown if it is the same however the turn ends, and for one move if it is not', () => {
  const { state, press } = scenario(`
    .....E
    .@...v
    ......`);
  press('l');
  expect([UP, DOWN, RIGHT].map((move) => forecastSteps(state, move))).toEqual([[5], [17], [10]]);
  expect([forecastSteps(state), forecastSteps(state, LEFT)]).toEqual([[undefined], [undefined]]);
  expect(forecastSteps(scenario('@....v.E').state)).toEqual([4]);
});

/** The positions of random walks that are drawn to tight spots, on crowded floors, with any perks and any energy. */
function* positions(rules, count) {
  const stream = createStream(1, 'positions');
  for (let seed = 1, given = 0; given < count; seed++) {
    const level = simulation.generateLevel(rules, seed, 8 + randomBelow(stream, 20));
    const perks = rules.offers?.perks.filter(() => randomBelow(stream, 3) === 0) ?? [];
    const energy = 1 + randomBelow(stream, 60);
    const state = { ...simulation.start(rules, seed), level, player: level.start, energy, perks };
    for (; state.level === level && !roguelike.isOver(state) && level.movesMade < 40; given++) {
      yield state;
      const roomAfter = (move) => openMoves(state, simulation.manoeuvreFor(state, move).to).length;
      const move = cheapest(simulation.legalMoves(state), (each) => roomAfter(each) + randomBelow(stream, 3));
      roguelike.step(state, move, ignoreEvents);
    }
  }
}

function withLuck(state, luck) {
  const copy = cloneForSearch(state);
  copy.level.sidestepStream = createStream(luck, 'luck');
  return copy;
}

/** Plays a move, and reads from its events what came of it. */
function play(before, move) {
  const state = cloneForSearch(before);
  const { level } = state;
  const tiles = level.enemies.map(({ tile }) => tile);
  let isHemmedIn = false;
  let isRoundOver = false;
  roguelike.step(state, move, (event, enemy, tile) => {
    isHemmedIn ||= event === 'turn-passed';
    isRoundOver ||= isHemmedIn || event === 'broke-free';
    if (!isRoundOver && /^enemy-(moved|sidestepped|displaced)$/.test(event)) tiles[enemy] = tile;
  });
  const haveActed = state.level === level && level.movesThisTurn === 0 && !roguelike.isOver(state);
  return { state, energy: Math.max(0, state.energy), isHemmedIn, steps: haveActed ? tiles : undefined };
}

const agrees = (likelihood, happened) => likelihood !== (happened ? 'no' : 'yes');
const VARIANTS = ['classic-6x6', 'classic-8x8', 'classic-6x24', 'classic-24x6', 'classic-24x24', 'overtime'];
const VERSIONS = VARIANTS.flatMap((variant) =>
  findRules(roguelike, { variant }).variant.versions.map((rules, index) => ({ variant, version: index + 1, rules })),
);

describe.each(VERSIONS)('$variant, version $version', ({ rules, version }) => {
  // A position on a large floor takes longer to read.
  const isSmall = rules.rows * rules.columns <= 64;
  const count = isSmall ? 320 : 80;

  test('what a move shows is what it costs, however the sidesteps fall', () => {
    const untrue = [];
    const seen = { hits: 0, deaths: 0, doubts: 0, traps: 0, moves: 0 };
    for (const state of positions(rules, count)) {
      const marks = readMarks(state);
      for (const forecast of forecastMoves(state)) {
        const { move, change, damage, worstDamage, fatal, hemmedIn, endsTurn } = forecast;
        const left = (lost) => Math.max(0, state.energy + change - lost);
        const mark = marks.find((each) => each.move === move);
        const isMarked =
          !endsTurn || (mark.damage === damage && mark.worstDamage === worstDamage && mark.fatal === fatal);
        const isTrue = [state, withLuck(state, 1), withLuck(state, 2)].every((start) => {
          const { energy, isHemmedIn } = play(start, move);
          const isWithin = energy <= left(damage) && energy >= left(worstDamage);
          return isWithin && agrees(fatal, energy === 0) && agrees(hemmedIn, isHemmedIn);
        });
        if (!isTrue || !isMarked) untrue.push({ seed: state.seed, movesMade: state.level.movesMade, forecast });
        seen.moves++;
        seen.hits += Number(damage > 0);
        seen.deaths += Number(fatal === 'yes');
        seen.traps += Number(hemmedIn !== 'no');
        seen.doubts += Number(damage !== worstDamage);
      }
    }
    expect(untrue).toEqual([]);
    expect(Math.min(seen.hits, seen.deaths)).toBeGreaterThan(0);
    if (isSmall) expect(seen.traps > 0).toBe(version === 1);
    expect(seen.doubts).toBeLessThanOrEqual(version === 1 ? seen.moves / 20 : 0);
  });

  test('a machine steps where it was shown to, and most steps are shown before a turn’s last move', () => {
    const untrue = [];
    const seen = { shown: 0, steps: 0 };
    for (const state of positions(rules, count / 2)) {
      const whateverIsPlayed = forecastSteps(state);
      for (const move of simulation.legalMoves(state)) {
        const shown = forecastSteps(state, move);
        let after = play(state, move);
        if (after.steps) {
          seen.steps += shown.length;
          seen.shown += shown.filter((tile) => tile !== undefined).length;
        }
        while (!after.steps && after.energy > 0 && after.state.level.number === state.level.number)
          after = play(after.state, simulation.legalMoves(after.state).at(-1));
        const isTrue = (tile, index) => tile === undefined || tile === (after.steps?.[index] ?? tile);
        if (!shown.every(isTrue) || !whateverIsPlayed.every(isTrue)) untrue.push([state.seed, state.level.movesMade]);
      }
    }
    expect(untrue).toEqual([]);
    expect(seen.shown).toBeGreaterThan(seen.steps / 2);
  });

  test('nothing that is shown depends on the random stream', () => {
    const shown = (state) => JSON.stringify([forecastMoves(state), forecastSteps(state), readMarks(state)]);
    for (const state of positions(rules, count / 8)) expect(shown(withLuck(state, 1))).toBe(shown(state));
  });
});
