import { ignoreEvents, starsFor } from '@out-of-order/engine';
import { describe, expect, it } from 'vitest';
import { createShiftExpert } from '../bots/shift-expert.ts';
import { MECHANICS, printers } from '../game.ts';
import { plug, SERVER_ROOM, sleepingBank } from './server-room.ts';

/** In steps of walking, which is more than any other job is worth. */
const IRRESISTIBLE = 1_000_000;

describe.each(SERVER_ROOM.game.variants)('$name', ({ level, versions }) => {
  it.each([
    ['never moving the plug', () => []],
    ['flicking the plug to and fro', (state) => [{ ...sleepingBank(state).socket, worth: IRRESISTIBLE }]],
  ])('gives no star for %s', (_, chores) => {
    const state = printers.start(versions.at(-1), { seed: 1, daily: false });
    const mechanics = MECHANICS.map((each) => (each === plug ? { ...plug, advice: { chores } } : each));
    const bot = createShiftExpert(state, { mechanics });
    while (!state.hasEnded) printers.step(state, bot(), ignoreEvents);
    expect(starsFor(level, versions.length, state.pages)).toBe(0);
  });
});
