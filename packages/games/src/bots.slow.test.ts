import { playWithBot, SKILLS, verify } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { GAME_MODULES, GAMES } from './registry.ts';
import { SUBJECTS } from './testing/subjects.ts';

describe.each(SUBJECTS)('$id $variant, rules $version', ({ module, variant, version }) => {
  test.each(SKILLS)("the %s bot's run verifies, so it played by the rules", (skill) => {
    const { replay, score } = playWithBot(module, skill, { variant, rules: version, seed: 5 });
    expect(verify(GAMES, replay)).toMatchObject({ valid: true, score });
  });
});

test.each(GAME_MODULES)('$game.id meets its balance table on a sample of seeds', (module) => {
  const variant = module.game.variants[0].name;
  const play = (skill) =>
    Array.from({ length: 40 }, (_, seed) => playWithBot(module, skill, { variant, seed }).score).sort((a, b) => a - b);
  const checks = module.checkBalance(Object.fromEntries(SKILLS.map((skill) => [skill, play(skill)])), variant);
  expect(checks.filter(({ met }) => !met)).toEqual([]);
});
