import { playWithBot, SKILLS } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { GAME_MODULES } from './registry.ts';

test.each(GAME_MODULES)('$game.id meets its balance table on a sample of seeds', (module) => {
  const variant = module.game.variants[0].name;
  const play = (skill) =>
    Array.from({ length: 40 }, (_, seed) => playWithBot(module, skill, { variant, seed }).score).sort((a, b) => a - b);
  const checks = module.checkBalance(Object.fromEntries(SKILLS.map((skill) => [skill, play(skill)])), variant);
  expect(checks.filter(({ met }) => !met)).toEqual([]);
});
