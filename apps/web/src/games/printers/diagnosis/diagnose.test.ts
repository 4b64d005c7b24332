import { appendInput, GIVE_UP, Run, seconds } from '@out-of-order/engine';
import { createExpert, LEFT, MECHANICS, NONE, printers, RIGHT } from '@out-of-order/games/printers';
import { describe, expect, test } from 'vitest';
import { createCamper, createReckless } from '../../../../../../packages/games/src/printers/bots/lazy.ts';
import { stepsOf } from '../../../play/diagnosis.ts';
import { diagnose as diagnoseArcade } from './diagnose.ts';
import { diagnose as diagnoseShift } from './diagnose-shift.ts';

/** Plays until the queue is full or the bot gives up. Gives the diagnosis, and the steps at which an event came. */
function play(createBot, { givesUpAt = seconds(70), change, ...request }) {
  const alter = (rules) => ({ ...rules, ...change?.(rules) });
  const game = { ...printers, start: (rules, setup) => printers.start(alter(rules), setup) };
  const setup = { variant: 'classic', rules: 2, seed: 1, ...request };
  const run = new Run(game, setup);
  const bot = createBot(run.state);
  const [inputs, heard] = [[], []];
  while (!run.isOver) {
    const input = run.steps < givesUpAt ? bot() : GIVE_UP;
    const step = run.steps + 1;
    run.step(input, (event) => heard.push({ event, step }));
    appendInput(inputs, input);
  }
  const stepsWith = (wanted) => heard.flatMap(({ event, step }) => (event === wanted ? [step] : []));
  const diagnose = run.state.rules.shift ? diagnoseShift : diagnoseArcade;
  return { ...diagnose(stepsOf(game, { ...setup, inputs })), stepsWith, steps: run.steps };
}

const idle = () => () => NONE;
const pacing = (state) => () => (state.step % 40 < 20 ? LEFT : RIGHT);
const wholeSeconds = (steps) => Math.round(steps / seconds(1));
const without =
  (...names) =>
  ({ mechanics }) => ({ mechanics: mechanics.filter((name) => !names.includes(name)) });

describe.each([
  ['classic', 1],
  ['classic', 2],
  ['overtime', 1],
  ['overtime', 2],
])('in %s, version %i', (variant, rules) => {
  test('somebody who never moves stood still from the first breakdown', () => {
    const { text, step, stepsWith } = play(idle, { variant, rules, givesUpAt: seconds(12) });
    const [broke] = stepsWith('printer-broke');
    expect(text).toBe(`You stood still for ${wholeSeconds(seconds(12) - broke)} s in all with a printer broken`);
    expect(step).toBe(broke);
  });

  test('somebody who runs into a wall and stays there was stuck, and did not stand still', () => {
    const { text } = play(() => () => RIGHT, { variant, rules, givesUpAt: seconds(25) });
    expect(text).toMatch(/^You pushed against things for \d+ s/);
  });

  test('somebody who never finds a cabinet ran without a wrench for the whole run', () => {
    const { text, step, steps } = play(pacing, { variant, rules });
    expect([text, step]).toEqual([`You ran without a wrench for ${wholeSeconds(steps)} s`, 0]);
  });

  test('somebody who takes a wrench and never uses it is told so', () => {
    const bot = (state) => {
      const expert = createExpert(state);
      return () => (state.player.hasWrench ? pacing(state)() : expert());
    };
    expect(play(bot, { variant, rules, givesUpAt: seconds(25) }).text).toMatch(/^You held a wrench for 2\d s/);
  });

  test('somebody who shuns the far printer is shown when it broke', () => {
    const { text, step, stepsWith, steps } = play(createCamper, { variant, rules, givesUpAt: seconds(50), seed: 2 });
    const ends = [...stepsWith('printer-fixed'), steps];
    expect(ends.map((end) => `You left one printer broken for ${wholeSeconds(end - step)} s`)).toContain(text);
    expect(stepsWith('printer-broke')).toContain(step);
  });

  test('a run that is given up before anything breaks has no fault', () => {
    expect(play(idle, { variant, rules, givesUpAt: 30 }).text).toBeUndefined();
  });
});

test.each([1, 2])('in version %i, somebody who runs through the interns is told how many, and shown one', (rules) => {
  const { text, step, stepsWith } = play(createReckless, { rules, givesUpAt: seconds(120) });
  expect(text).toMatch(new RegExp(`^${stepsWith('intern-collided').length} interns slowed you for \\d+ s$`));
  expect(stepsWith('intern-collided')).toContain(step);
});

test('somebody who fetches a wrench only once it is needed is shown a wave that caught them out', () => {
  const bot = (state) => {
    const expert = createExpert(state);
    const isIdle = () => !state.player.hasWrench && state.tally.broken + state.tally.sputtering === 0;
    return () => (isIdle() ? NONE : expert());
  };
  // Gentle waves with little between them, so that the bot has no worse fault.
  const change = (rules) => ({
    ...without('interns')(rules),
    breakdowns: { ...rules.breakdowns, shortestGap: seconds(99) },
    waves: { ...rules.waves, plans: [{ calmFor: seconds(8), rushFor: 1, breakdowns: 1, lullFor: seconds(6) }] },
  });
  const { text, step, stepsWith } = play(bot, { change });
  expect(text).toBe(`You met ${stepsWith('wave-began').length} waves without a wrench`);
  expect(stepsWith('wave-began')).toContain(step);
});

test('in Overtime, somebody who never dashes is told of it', () => {
  const change = () => ({ mechanics: ['dash', 'breakdowns', 'repairs', 'queue'] });
  const { text } = play((state) => createExpert(state, { dashes: false }), { variant: 'overtime', rules: 1, change });
  expect(text).toMatch(/^Your dash went unused for \d+ s/);
});

test.each([
  ['meeting-called', 'The manager caught you', ({ manager }) => ({ manager: { ...manager, meetingFor: seconds(15) } })],
  [
    'cart-hit',
    'The mail cart hit you',
    ({ cart, manager }) => ({
      manager: { ...manager, firstAt: seconds(999) },
      cart: { ...cart, firstAt: 1, awayFor: 1, stunsFor: seconds(15) },
    }),
  ],
])('where a %s is dear, it is named and shown', (event, line, change) => {
  const heedless = (state) =>
    createExpert(state, {
      mechanics: MECHANICS.map((each) => ({ ...each, advice: { ...each.advice, threats: () => [] } })),
    });
  const { text, step, stepsWith } = play(heedless, { variant: 'overtime', rules: 1, change });
  expect(text).toContain(line);
  expect(stepsWith(event)).toContain(step);
});

test('a faultless run is shown its longest breakdown', () => {
  const { text, step, stepsWith } = play(createExpert, {
    rules: 1,
    givesUpAt: seconds(30),
    change: without('interns'),
  });
  expect(text).toMatch(/^Little went wrong: no printer waited over \d s$/);
  expect(stepsWith('printer-broke')).toContain(step);
});

describe('where a fault needs toner', () => {
  const onFloor = (row) => ({
    variant: 'career-studio-morning',
    rules: 1,
    givesUpAt: seconds(12),
    change: (rules) => ({
      ...without('interns', 'waves', 'dash')(rules),
      floorPlan: ['T.P....', '.......', '.......', row, '.......'],
      supplies: { rounds: [['toner']] },
    }),
  });

  test('somebody who holds on to a wrench is told that no printer needed it', () => {
    const bot = (state) => () => (state.player.hasWrench ? pacing(state)() : RIGHT);
    expect(play(bot, onFloor('....@C.')).text).toBe('You carried something that no printer needed for 9 s');
  });

  test('nobody is blamed for having no wrench', () => {
    expect(play(pacing, onFloor('C....@.')).text).toBe('You left one printer broken for 9 s');
  });
});
