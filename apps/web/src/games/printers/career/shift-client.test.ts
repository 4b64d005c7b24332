import { DEPARTMENTS, everyStep, playWithBot, Run } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { POST_ROOM, printers } from '@out-of-order/games/printers';
import { expect, test } from 'vitest';
import { loadDecor } from '../../../office/departments/load-decor.ts';
import { stepsOf } from '../../../play/diagnosis.ts';
import { shareOfBar } from '../../../ui/hud/star-bar.tsx';
import { printersEntry } from '../entry.ts';
import { client } from './post-room.ts';
import { findLevelsIn } from './shift-level.ts';

const MORNING = { variant: 'career-post-room-morning', rules: 'current', seed: 1 };
const replayOf = (bot) =>
  playWithBot(
    GAME_MODULES.find(({ game }) => game === printers),
    bot,
    MORNING,
  ).replay;
const [LASTED, OVERFLOWED] = [replayOf('expert'), replayOf('idle')];

/** The last state of a replay, and the pitches with which each sound began. */
function listenTo(replay) {
  const heard = [];
  const audio = client.createAudio({ play: (sound) => heard.push(sound.map(({ pitch }) => pitch).join()) });
  const run = new Run(client.game, replay);
  for (const input of everyStep(replay.inputs)) {
    run.step(input);
    audio.update(run.state);
  }
  audio.end(run.state);
  return { state: run.state, heard };
}

test.each(DEPARTMENTS)(
  'the client of %s plays its three shifts, and its decor draws all their furniture',
  async (department) => {
    const { game } = await printersEntry.load(`career-${department}-crunch`);
    const { furniture } = await loadDecor(department);
    expect(game.variants.map(({ level }) => level.department)).toEqual([department, department, department]);
    const drawn = game.variants.flatMap(({ versions }) => versions.flatMap(({ floorPlan }) => floorPlan)).join('');
    expect(drawn.match(/[#1-9]/g).filter((symbol) => !furniture[symbol])).toEqual([]);
  },
);

test('a copy of a state still knows its level', () => {
  const { state } = new Run(POST_ROOM.game, { ...MORNING, variant: 'career-post-room-crunch' });
  expect(findLevelsIn(POST_ROOM.game)(structuredClone(state)).hour).toBe('crunch');
});

test('a shift that lasts ends otherwise than one that overflows, and chimes once for each star', () => {
  const [lasted, overflowed] = [listenTo(LASTED), listenTo(OVERFLOWED)];
  expect([lasted, overflowed].map(({ state }) => client.headline(state))).toEqual([
    'Clocked out!',
    'Buried in paperwork',
  ]);
  expect(lasted.heard.at(-1)).not.toBe(overflowed.heard.at(-1));
  expect(
    [lasted, overflowed].map(({ heard }) => heard.filter((each) => each.startsWith('1047,1319,1568')).length),
  ).toEqual([3, 0]);
});

test('a ghost leads in pages', () => {
  expect(client.lead({ pages: 30 }, { pages: 42 })).toEqual({ amount: -12, text: '12 pages' });
});

test('the diagnosis blames idleness, and finds little wrong with the expert', async () => {
  const { diagnose } = await client.loadDiagnosis();
  expect(diagnose(stepsOf(client.game, OVERFLOWED)).text).toMatch(/^You stood still/);
  expect(diagnose(stepsOf(client.game, LASTED)).text).toMatch(/^Little went wrong/);
});

test('the bar reaches each star just as the score does', () => {
  expect([0, 50, 100, 110, 500, 900].map((score) => shareOfBar(score, [100, 110, 500]))).toEqual([
    0, 0.2, 0.4, 0.7, 1, 1,
  ]);
});
