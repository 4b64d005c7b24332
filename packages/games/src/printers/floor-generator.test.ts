import { Run } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { CLASSIC_1, CLASSIC_2 } from './classic.ts';
import { generateFloorPlan } from './floor-generator.ts';
import { printers } from './game.ts';
import { tilesBetween } from './testing/scenario.ts';

const PLANS = Array.from({ length: 300 }, (_, seed) => generateFloorPlan(CLASSIC_1.dailyFloor, seed));
const FAIR_PLANS = Array.from({ length: 60 }, (_, seed) => generateFloorPlan(CLASSIC_2.dailyFloor, seed));
const count = (plan, symbol) => plan.join('').split(symbol).length - 1;

test('every day has its own floor, with six printers, two cabinets and a start', () => {
  expect(new Set(PLANS.map(String)).size).toBe(PLANS.length);
  expect(new Set(PLANS.map((plan) => [...'PC@'].map((symbol) => count(plan, symbol)).join()))).toEqual(
    new Set(['6,2,1']),
  );
});

test('a body two tiles wide can get from the start to every printer and cabinet', () => {
  const cutOff = [...PLANS, ...FAIR_PLANS].filter((plan) => {
    const tilesOf = (symbols) =>
      plan.flatMap((row, z) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [[x, z]] : [])));
    const fits = (x, z) => [0, 1].every((dz) => /^[.@]{2}$/.test(x < 0 ? '' : (plan[z + dz]?.slice(x, x + 2) ?? '')));
    const reached = new Map(tilesOf('@').map((tile) => [String(tile), tile]));
    for (const [x, z] of reached.values()) {
      for (const next of [
        [x + 1, z],
        [x - 1, z],
        [x, z + 1],
        [x, z - 1],
      ])
        if (fits(...next)) reached.set(String(next), next);
    }
    return !tilesOf('PC').every(([x, z]) =>
      [...reached.values()].some(([left, top]) => Math.abs(left + 0.5 - x) + Math.abs(top + 0.5 - z) === 2),
    );
  });
  expect(cutOff).toEqual([]);
});

test('from version 2, the walk between two fixes is about as long on every day’s floor', () => {
  const spreadOf = (plans) => {
    const trips = plans.map((plan) => {
      const state = printers.start({ ...CLASSIC_2, floorPlan: plan }, { seed: 1, daily: false });
      const trip = (a, b) =>
        Math.min(...state.cabinets.map((cabinet) => tilesBetween(a, cabinet) + tilesBetween(cabinet, b)));
      return state.printers.reduce(
        (sum, a) => state.printers.reduce((to, b) => to + (a === b ? 0 : trip(a, b)), sum),
        0,
      );
    });
    return Math.max(...trips) / Math.min(...trips);
  };
  expect(spreadOf(PLANS)).toBeGreaterThan(1.5);
  expect(spreadOf(FAIR_PLANS)).toBeLessThan(1.12);
  expect(new Set(FAIR_PLANS.map(String)).size).toBe(FAIR_PLANS.length);
});

test('a floor with a remote printer is drawn again', () => {
  const remotestOn = (generator) => {
    const state = printers.start({ ...CLASSIC_2, dailyFloor: generator }, { seed: 7009, daily: true });
    return Math.max(
      ...state.printers.map((printer) => Math.min(...state.cabinets.map((to) => tilesBetween(printer, to)))),
    );
  };
  expect(remotestOn({ ...CLASSIC_2.dailyFloor, farthestPrinter: undefined })).toBeGreaterThan(12.5);
  expect(remotestOn(CLASSIC_2.dailyFloor)).toBeLessThan(12.5);
});

test('only a daily run has a generated floor', () => {
  const planOf = (daily) => new Run(printers, { variant: 'classic', seed: 5, daily }).state.rules.floorPlan;
  expect([planOf(false), planOf(true)]).toEqual([CLASSIC_1.floorPlan, PLANS[5]]);
});
