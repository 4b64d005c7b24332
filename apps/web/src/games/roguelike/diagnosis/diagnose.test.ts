import { cheapest, GIVE_UP, playWithBot } from '@out-of-order/engine';
import { CHOOSE, createExpert, forecastMoves, isTaken, roguelike } from '@out-of-order/games/roguelike';
import { describe, expect, test } from 'vitest';
import { stepsOf } from '../../../play/diagnosis.ts';
import { wayTo } from '../moves.ts';
import { module } from '../testing/positions.ts';
import { diagnose } from './diagnose.ts';

const SEEDS = [1, 2, 3, 4, 5];

/** A bot that makes the move which `costOf` likes best. */
const preferring = (costOf) => (state) => () =>
  state.offer.length > 0
    ? CHOOSE + state.offer.length
    : cheapest(forecastMoves(state), (each) => costOf(state, each)).move;
const toExit = (state, { to }) => wayTo(state, state.level.exit)(to);
const hasty = preferring((state, move) => toExit(state, move) + move.damage);

/** Plays well until it meets a machine, and then goes looking for blows. */
const reckless = (state) => {
  const expert = createExpert(state);
  const brawler = preferring((_, { to, damage }) => {
    const away = state.level.enemies.map(({ tile }) => wayTo(state, tile)(to));
    return Math.min(...away) - damage;
  })(state);
  return () => (state.level.enemies.length > 0 ? brawler() : expert());
};

/** Fetches every snack, in no sensible order. */
const greedy = preferring((state, move) => {
  const { level } = state;
  const left = level.snacks.filter((_, index) => !isTaken(level, index));
  const target = left[0]?.tile ?? level.exit;
  return wayTo(state, target)(move.to) + move.damage + (left.length > 0 && move.to === level.exit ? 99 : 0);
});

const givingUpAfter = (steps, createBot) => (state) => {
  const bot = createBot(state);
  let played = 0;
  return () => (played++ < steps ? bot() : GIVE_UP);
};

function diagnoseBot(bot, request) {
  const { replay } = playWithBot(module, bot, request);
  return { ...diagnose(stepsOf(roguelike, replay)), replay };
}

describe.each([
  ['classic-8x8', 1],
  ['overtime', 1],
  ['classic-8x8', 'current'],
  ['overtime', 'current'],
])('%s under rules %s', (variant, rules) => {
  test.each([
    ['moves at random', 'idle', /^Wandering/],
    ['makes straight for the exit', hasty, /^Walking past snacks/],
    ['picks fights', reckless, /^(Ending turns on red|Being hemmed in)/],
    ['fetches every snack', greedy, /^Far-off snacks/],
  ])('a bot that %s is mostly told so', (_, bot, fault) => {
    const texts = SEEDS.map((seed) => diagnoseBot(bot, { variant, rules, seed }).text);
    expect(texts.filter((text) => fault.test(text)).length, texts.join('\n')).toBeGreaterThan(SEEDS.length / 2);
  });

  test('a good run that is given up is told how near the exit it was', () => {
    const { text, step } = diagnoseBot(givingUpAfter(1, createExpert), { variant, rules, seed: 1 });
    expect(text).toMatch(/^You gave up with \d+ energy left, \d+ moves from the exit\.$/);
    expect(step).toBe(0);
  });
});

test('being hemmed in is priced at the energy that there was to lose, and begins with the move that did it', () => {
  const intoTheTrap = (state) => {
    const expert = createExpert(state);
    let played = 0;
    return () => (played++ < 98 ? expert() : 1);
  };
  expect(diagnoseBot(intoTheTrap, { variant: 'classic-8x8', rules: 1, seed: 1 })).toMatchObject({
    text: 'Being hemmed in cost you 69 energy on floor 7.',
    step: 98,
  });
});

test('a fault of several floors gives its total, and begins with the first blow on the worst of them', () => {
  const { text, step, replay } = diagnoseBot('novice', { variant: 'overtime', rules: 1, seed: 2 });
  const blows = [];
  for (const { step: played, state, events } of stepsOf(roguelike, replay)) {
    const taken = events.reduce((sum, { event, amount }) => sum + (event === 'enemy-attacked' ? amount : 0), 0);
    if (taken > 0) blows.push({ played, floor: state.level.number, taken: taken + Math.min(0, state.energy) });
  }
  const sum = (list) => list.reduce((total, { taken }) => total + taken, 0);
  const worst = blows.filter(({ floor }) => floor === 10);
  expect(text).toBe(`Ending turns on red tiles cost you ${sum(blows)} energy, ${sum(worst)} of it on floor 10.`);
  expect(step).toBe(worst[0].played - 1);
});

test('a run with no move has no diagnosis', () => {
  expect(diagnoseBot(givingUpAfter(0, createExpert), { variant: 'overtime', seed: 1 }).text).toBeUndefined();
});
