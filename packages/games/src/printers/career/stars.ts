import type { Department, StarScores } from '@out-of-order/engine';

export const SHIFT_HOURS = ['morning', 'afternoon', 'crunch'] as const;
export type ShiftHour = (typeof SHIFT_HOURS)[number];

/** The pages for one, two and three stars in version 1 of each shift. `npm run balance` checks them. */
export const SHIFT_STARS: Readonly<Record<Department, Readonly<Record<ShiftHour, StarScores>>>> = {
  'post-room': { morning: [295, 350, 400], afternoon: [415, 495, 575], crunch: [355, 460, 565] },
  sales: { morning: [305, 400, 495], afternoon: [310, 420, 525], crunch: [430, 545, 660] },
  studio: { morning: [435, 525, 615], afternoon: [380, 505, 630], crunch: [465, 610, 755] },
  archives: { morning: [415, 495, 575], afternoon: [500, 675, 760], crunch: [625, 785, 925] },
  'server-room': { morning: [250, 295, 340], afternoon: [255, 310, 370], crunch: [300, 365, 435] },
  // The finale's first is the copier's hoard, which is more than its printers can print in the whole shift.
  boardroom: { morning: [275, 320, 365], afternoon: [420, 680, 730], crunch: [1000, 1750, 2150] },
};
