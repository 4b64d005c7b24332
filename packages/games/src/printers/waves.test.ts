import { ignoreEvents, seconds } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { createExpert } from './bots/expert.ts';
import { CLASSIC_1, CLASSIC_2 } from './classic.ts';
import { MECHANICS, printers } from './game.ts';
import { NONE } from './inputs.ts';
import { startSputtering } from './mechanics/breakdowns.ts';
import { setStatus } from './office.ts';
import { OVERTIME_2 } from './overtime.ts';
import { comebacksOf, slackOf } from './studies/tension.ts';
import { watch } from './testing/scenario.ts';
import { floorProblems } from './validator.ts';

const GENTLE = { calmFor: 300, rushFor: 200, breakdowns: 2, lullFor: 500 };
const HARD = { calmFor: 100, rushFor: 203, breakdowns: 7, lullFor: 400 };
const RULES = {
  ...CLASSIC_2,
  queue: { ...CLASSIC_2.queue, capacity: 1_000_000 },
  waves: { warnedFor: seconds(3), plans: [GENTLE, HARD] },
};

const start = (rules = RULES, seed = 1) => watch(printers.start(rules, { seed, daily: false }));
const stepsOf = (run, event) => run.logOf(event).map(({ step }) => step);

function mendAll(state) {
  for (const printer of state.printers) setStatus(state, printer, 'working');
}

/** Every printer is mended at once, so that no breakdown is lost for want of one that works. */
function waitMending(run, steps) {
  for (let step = 0; step < steps; step++) {
    run.wait(1);
    mendAll(run.state);
  }
}

describe('a wave', () => {
  test('is counted down, rushes and lulls, and the last plan repeats', () => {
    const run = start();
    run.wait(2400);
    expect(stepsOf(run, 'wave-announced')).toEqual([300, 1280, 2163]);
    expect(run.logOf('wave-neared').slice(0, 2)).toMatchObject([
      { step: 360, subject: 1, amount: 2 },
      { step: 420, subject: 1, amount: 1 },
    ]);
    expect(stepsOf(run, 'wave-began')).toEqual([480, 1460, 2343]);
    expect(stepsOf(run, 'wave-ended')).toEqual([680, 1663]);
  });

  test('has exactly its breakdowns in the rush and none in the lull, at moments that the seed varies', () => {
    const rushes = Array.from({ length: 20 }, (_, seed) => {
      const run = start(RULES, seed);
      waitMending(run, 2063);
      const sputters = (from, to) => stepsOf(run, 'printer-sputtered').filter((step) => step >= from && step < to);
      const counts = [sputters(480, 680), sputters(680, 1180), sputters(1460, 1663), sputters(1663, 2063)];
      expect(counts.map(({ length }) => length)).toEqual([2, 0, 7, 0]);
      return String(counts[2]);
    });
    expect(new Set(rushes).size).toBe(rushes.length);
  });

  test('lets a printer that is jammed in the lull break, and hands back to the usual pace after it', () => {
    const run = start();
    waitMending(run, 800);
    startSputtering(run.state, run.state.printers[0], ignoreEvents);
    run.wait(400);
    expect(stepsOf(run, 'printer-broke')).toEqual([800 + RULES.breakdowns.sputterFor]);
    expect(stepsOf(run, 'printer-sputtered').at(-1)).toBe(1180);
  });

  test('keeps its breakdowns to the same moments, however it is played', () => {
    const [tended, neglected] = [start(), start()];
    waitMending(tended, 1550);
    neglected.wait(1550);
    expect(neglected.state.wave.strikesAt).toBe(tended.state.wave.strikesAt);
    expect(neglected.state.waveStream).toEqual(tended.state.waveStream);
  });

  test('is cleared once, when every printer works after its rush', () => {
    const run = start();
    run.wait(900);
    mendAll(run.state);
    run.wait(400);
    expect(run.logOf('wave-cleared')).toMatchObject([{ step: 901, subject: 1 }]);
  });

  test('keeps its number if it is cleared only as the next is announced', () => {
    const run = start();
    run.wait(1300);
    mendAll(run.state);
    run.wait(1);
    expect(run.logOf('wave-cleared')).toMatchObject([{ subject: 1 }]);
  });

  test.each([
    [{ plans: [] }, 'Waves need'],
    [{ warnedFor: 0 }, 'Waves need'],
    [{ plans: [GENTLE, { ...HARD, lullFor: 0 }] }, 'Wave 2 needs'],
    [{ plans: [{ ...HARD, rushFor: 6 }] }, 'Wave 1 needs'],
  ])('that cannot be played is refused: %j', (figures, problem) => {
    expect(floorProblems({ ...RULES, waves: { ...RULES.waves, ...figures } }, MECHANICS)).toEqual([
      expect.stringContaining(problem),
    ]);
  });
});

test.each([
  { version: 1, rules: CLASSIC_1, change: 0 },
  { version: 2, rules: CLASSIC_2, change: -CLASSIC_2.queue.drain },
])('in version $version, a sputter alone changes the queue by $change a step', ({ rules, change }) => {
  const run = start(rules);
  run.until('printer-sputtered');
  run.state.queue = 1000;
  run.hold(NONE, 10);
  expect(run.state.queue).toBe(1000 + 10 * change);
});

test('the expert goes round a manager who stands in its way', () => {
  const state = printers.start(
    { ...OVERTIME_2, floorPlan: ['C.........K', '.@.......P.', '...........'], door: { column: 1, row: 0 } },
    { seed: 1, daily: false },
  );
  const [printer] = state.printers;
  const { player, manager } = state;
  setStatus(state, printer, 'broken');
  player.hasWrench = true;
  for (const intern of state.interns) intern.timer = seconds(60);
  Object.assign(manager, { status: 'running', timer: seconds(60), x: (player.x + printer.x) / 2, z: player.z });
  const expert = createExpert(state, { dashes: false });
  while (printer.status === 'broken' && state.step < seconds(4)) printers.step(state, expert(), ignoreEvents);
  expect(printer.status).toBe('working');
});

describe('the measures of tension', () => {
  test('slack is the share of steps under a tenth', () => {
    expect(slackOf([0, 0.09, 0.1, 0.8])).toBe(0.5);
  });

  test.each([
    [[0, 0.5, 1], 0],
    [[0, 0.4, 0.2, 0.4, 0.2, 1], 0],
    [[0, 0.9, 0.6, 0.3, 0], 1],
    [[0, 0.9, 0.5, 0.6, 0.1], 1],
    [[0, 0.25, 0, 0.75, 0.5, 1], 2],
  ])('%j has %i comebacks', (levels, comebacks) => {
    expect(comebacksOf(levels)).toBe(comebacks);
  });
});
