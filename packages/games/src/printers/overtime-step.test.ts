import { everyStep, playWithBot } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { GAME_MODULES } from '../registry.ts';
import { ARCADE_MECHANICS } from './arcade.ts';
import { OVERTIME_2 } from './overtime.ts';
import { OVERTIME_STEP } from './overtime-step.ts';
import { createSimulation } from './simulation.ts';

test("the written-out step is for Overtime's list of mechanics", () => {
  expect(OVERTIME_STEP.mechanics.map(({ name }) => name)).toEqual(OVERTIME_2.mechanics);
});

test("it plays an expert's run exactly as the loop does", () => {
  const module = GAME_MODULES.find(({ game }) => game.id === 'printers');
  const { inputs } = playWithBot(module, 'expert', { variant: 'overtime', rules: 2, seed: 1 }).replay;
  const [looped, writtenOut] = [undefined, OVERTIME_STEP].map((step) => {
    const simulation = createSimulation(ARCADE_MECHANICS, step);
    const state = simulation.start(OVERTIME_2, { seed: 1, daily: false });
    const events = [];
    for (const input of everyStep(inputs))
      simulation.step(state, input, (...event) => events.push([state.step, ...event]));
    return { state, events };
  });
  expect(looped.state.hasEnded).toBe(true);
  expect(writtenOut).toEqual(looped);
});
