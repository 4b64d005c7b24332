import type { Department, StarScores } from '@out-of-order/engine';

export const SHIFT_HOURS = ['morning', 'afternoon', 'crunch'] as const;
export type ShiftHour = (typeof SHIFT_HOURS)[number];

/** The pages for one, two and three stars in version 1 of each shift. `npm run balance` checks them. */
export const SHIFT_STARS: Readonly<Record<Department, Readonly<Record<ShiftHour, StarScores>>>> = {
  'post-room': { morning: [295, 350, 400], afternoon: [380, 480, 570], crunch: [340, 450, 555] },
  sales: { morning: [305, 400, 495], afternoon: [310, 420, 525], crunch: [440, 550, 660] },
  studio: { morning: [420, 455, 490], afternoon: [465, 550, 640], crunch: [520, 640, 760] },
  archives: { morning: [460, 490, 520], afternoon: [495, 620, 745], crunch: [690, 820, 950] },
  'server-room': { morning: [250, 295, 340], afternoon: [260, 315, 370], crunch: [295, 365, 440] },
  // The finale's first is the copier's hoard, which is more than its printers can print in the whole shift.
  boardroom: { morning: [175, 205, 235], afternoon: [420, 590, 760], crunch: [1000, 1750, 2150] },
};
