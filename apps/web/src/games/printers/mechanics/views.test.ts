import { everyStep, playWithBot, Run } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { printers } from '@out-of-order/games/printers';
import { expect, test } from 'vitest';
import { VIEWS, views } from './views.ts';

test('every kind of event in Overtime has a sound', () => {
  const [emitted, heard] = [new Set(), new Set()];
  const module = GAME_MODULES.find(({ game }) => game === printers);
  for (let seed = 1; seed <= 8; seed++) {
    const { replay } = playWithBot(module, seed === 1 ? 'expert' : 'novice', {
      variant: 'overtime',
      rules: 'current',
      seed,
    });
    const run = new Run(printers, replay);
    const listen = (event, subject = 0, amount = 0) => {
      emitted.add(event);
      views.sound(run.state, () => heard.add(event), event, subject, amount);
    };
    for (const input of everyStep(replay.inputs)) run.step(input, listen);
  }
  // Career's events follow the arcade's.
  const hashed = printers.hashedEvents.slice(0, printers.hashedEvents.indexOf('shift-ended'));
  expect([...emitted]).toEqual(expect.arrayContaining(hashed));
  expect([...emitted].filter((event) => !heard.has(event))).toEqual([]);
});

test('a run has the cards of the mechanics that it lists, and no others', () => {
  const cardsOf = (variant, rules) =>
    Object.keys(views.featuresOf(new Run(printers, { variant, rules, seed: 1 }).state));
  expect(cardsOf('classic', 1)).toEqual([]);
  expect(cardsOf('classic', 2)).toEqual(['waves']);
  expect(cardsOf('overtime', 'current')).toEqual(VIEWS.filter(({ card }) => card).map(({ name }) => name));
});
