import type { Department, StarScores } from '@out-of-order/engine';

export const SHIFT_HOURS = ['morning', 'afternoon', 'crunch'] as const;
export type ShiftHour = (typeof SHIFT_HOURS)[number];

/** The pages for one, two and three stars in version 1 of each shift. `npm run balance` checks them. */
export const SHIFT_STARS: Readonly<Record<Department, Readonly<Record<ShiftHour, StarScores>>>> = {
  'post-room': { morning: [295, 350, 400], afternoon: [410, 490, 570], crunch: [350, 455, 560] },
  sales: { morning: [305, 400, 495], afternoon: [310, 420, 525], crunch: [430, 545, 660] },
  studio: { morning: [430, 520, 610], afternoon: [395, 510, 630], crunch: [475, 615, 755] },
  archives: { morning: [430, 500, 570], afternoon: [510, 625, 740], crunch: [645, 785, 925] },
  'server-room': { morning: [250, 295, 340], afternoon: [255, 310, 370], crunch: [305, 370, 435] },
  // The finale's first is the copier's hoard, which is more than its printers can print in the whole shift.
  boardroom: { morning: [270, 315, 365], afternoon: [510, 615, 720], crunch: [1000, 1750, 2150] },
};
