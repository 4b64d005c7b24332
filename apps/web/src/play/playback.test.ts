import { everyStep, playWithBot, Run, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { printers } from '@out-of-order/games/printers';
import { printReplay } from '@out-of-order/protocol';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Playback } from './playback.ts';
import { partsFor } from './testing/parts.ts';

function watch(module) {
  const { replay } = playWithBot(module, 'novice', { variant: module.game.variants[0].name, seed: 3 });
  const tallies = [{ event: module.game.hashedEvents[1], tone: 'good' }];
  const parts = partsFor({ game: module.game, tallies });
  const playback = new Playback(parts, replay);
  playback.speed.value = 16;
  const watchToTheEnd = () => {
    while (playback.isPlaying.value) playback.frame(1000 / 60);
    return structuredClone(playback.watchState());
  };
  return { replay, playback, tallies, watchToTheEnd };
}

describe.each(GAME_MODULES)('$game.id', (module) => {
  test('watching, seeking to 0 and watching again gives the same ending, and leaves the replay as it was', () => {
    const { replay, playback, tallies, watchToTheEnd } = watch(module);
    const bytes = printReplay(replay);
    const ending = watchToTheEnd();
    expect(module.game.score(ending)).toBe(verify(GAMES, replay).score);
    expect(playback.timeline.moments).toHaveLength(playback.countOf(tallies[0].event));
    playback.toggle();
    expect(playback.step.value).toBe(0);
    expect([watchToTheEnd(), printReplay(replay)]).toEqual([ending, bytes]);
  });

  test('any seeks, in any order, land on the state that playing gives', () => {
    const { replay, playback } = watch(module);
    fc.assert(
      fc.property(fc.nat(playback.length), (step) => {
        const run = new Run(module.game, replay);
        for (const input of everyStep(replay.inputs).slice(0, step)) run.step(input);
        playback.seek(step);
        expect(playback.watchState()).toEqual(run.state);
        playback.nudge(1);
      }),
      { numRuns: 30 },
    );
  });
});

test.each([
  [0.25, 15],
  [16, 960],
])('at %d times, a second plays %i steps', (speed, steps) => {
  const { playback } = watch(GAME_MODULES.find(({ game }) => game === printers));
  playback.speed.value = speed;
  for (let frame = 0; frame < 50; frame++) playback.frame(20.001);
  expect(playback.step.value).toBe(steps);
});
