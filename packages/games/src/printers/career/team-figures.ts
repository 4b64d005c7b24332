import type { Department } from '@out-of-order/engine';
import type { TeamFigures, TeamSizes } from '../teams.ts';
import type { ShiftHour } from './stars.ts';

/** The pace and the tray of version 1 of each shift, for two, three and four. `npm run balance` checks them. */
// biome-ignore format: a table
export const TEAM_FIGURES: Readonly<Record<Department, Readonly<Record<ShiftHour, TeamSizes<TeamFigures>>>>> = {
  'post-room': {
    morning: [[340, 100], [510, 100], [850, 100]],
    afternoon: [[230, 100], [400, 100], [700, 100]],
    crunch: [[200, 100], [360, 100], [580, 100]],
  },
  sales: {
    morning: [[200, 100], [300, 100], [400, 100]],
    afternoon: [[200, 100], [300, 100], [400, 100]],
    crunch: [[200, 100], [300, 100], [440, 100]],
  },
  studio: {
    morning: [[250, 100], [400, 110], [580, 110]],
    afternoon: [[200, 100], [330, 100], [480, 110]],
    crunch: [[200, 100], [330, 100], [440, 100]],
  },
  archives: {
    morning: [[200, 100], [300, 100], [400, 100]],
    afternoon: [[370, 120], [620, 140], [780, 140]],
    crunch: [[280, 110], [510, 140], [700, 150]],
  },
  'server-room': {
    morning: [[200, 100], [300, 100], [550, 100]],
    afternoon: [[200, 100], [300, 100], [480, 100]],
    crunch: [[200, 100], [300, 100], [500, 100]],
  },
  boardroom: {
    morning: [[200, 100], [300, 100], [550, 100]],
    afternoon: [[300, 140], [450, 150], [620, 150]],
    crunch: [[200, 100], [300, 100], [400, 100]],
  },
};
