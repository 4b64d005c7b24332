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

type ForTeams = readonly [two: StarScores, three: StarScores, four: StarScores];

/** The same for teams. More breaks for them, so they may print less than one player does. */
// biome-ignore format: a table
export const TEAM_STARS: Readonly<Record<Department, Readonly<Record<ShiftHour, ForTeams>>>> = {
  'post-room': {
    morning: [[270, 335, 405], [305, 360, 415], [320, 370, 420]],
    afternoon: [[455, 530, 610], [415, 515, 615], [405, 495, 590]],
    crunch: [[470, 545, 625], [400, 490, 585], [370, 455, 540]],
  },
  sales: {
    morning: [[325, 410, 500], [325, 415, 510], [305, 395, 490]],
    afternoon: [[425, 490, 555], [425, 495, 570], [425, 495, 570]],
    crunch: [[535, 610, 685], [540, 625, 715], [485, 590, 695]],
  },
  studio: {
    morning: [[380, 490, 605], [345, 480, 620], [320, 465, 610]],
    afternoon: [[430, 535, 640], [355, 485, 620], [325, 465, 605]],
    crunch: [[520, 630, 740], [480, 585, 695], [455, 570, 685]],
  },
  archives: {
    morning: [[435, 515, 595], [410, 500, 595], [375, 485, 600]],
    afternoon: [[330, 515, 700], [340, 510, 685], [425, 550, 680]],
    crunch: [[545, 710, 880], [455, 650, 845], [495, 660, 830]],
  },
  'server-room': {
    morning: [[255, 300, 345], [250, 290, 335], [220, 230, 245]],
    afternoon: [[290, 340, 395], [295, 335, 375], [270, 290, 310]],
    crunch: [[325, 385, 450], [330, 390, 450], [285, 325, 370]],
  },
  boardroom: {
    morning: [[290, 325, 365], [275, 315, 360], [225, 260, 295]],
    afternoon: [[250, 430, 615], [275, 415, 560], [305, 430, 555]],
    crunch: [[1000, 1685, 2370], [1000, 1690, 2385], [1000, 1665, 2335]],
  },
};
