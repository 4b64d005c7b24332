import {
  DEPARTMENTS,
  type Department,
  describeLevel,
  firstMedals,
  formatSteps,
  type GameDescription,
  type MedalsByVariant,
  type StarScores,
  seconds,
  type VariantDescription,
} from '@out-of-order/engine';
import { ARCHIVES_STARS } from './career/stars/archives.ts';
import { BOARDROOM_STARS } from './career/stars/boardroom.ts';
import { POST_ROOM_STARS } from './career/stars/post-room.ts';
import { SALES_STARS } from './career/stars/sales.ts';
import { SERVER_ROOM_STARS } from './career/stars/server-room.ts';
import { STUDIO_STARS } from './career/stars/studio.ts';

const SOLO = { seats: 1, hasDaily: true, scoreKind: 'time', formatScore: formatSteps } as const;

export const CLASSIC: VariantDescription = {
  ...SOLO,
  name: 'classic',
  mode: 'classic',
  newestVersion: 2,
  medals: {
    1: { bronze: seconds(110), silver: seconds(180), gold: seconds(240) },
    2: { bronze: seconds(110), silver: seconds(180), gold: seconds(245) },
  },
};

export const OVERTIME: VariantDescription = {
  ...SOLO,
  name: 'overtime',
  mode: 'overtime',
  newestVersion: 2,
  medals: {
    1: { bronze: seconds(65), silver: seconds(100), gold: seconds(140) },
    2: { bronze: seconds(70), silver: seconds(145), gold: seconds(220) },
  },
};

export const SHIFT_HOURS = ['morning', 'afternoon', 'crunch'] as const;
export type ShiftHour = (typeof SHIFT_HOURS)[number];

const STARS: Readonly<Record<Department, Readonly<Record<ShiftHour, StarScores>>>> = {
  'post-room': POST_ROOM_STARS,
  sales: SALES_STARS,
  studio: STUDIO_STARS,
  archives: ARCHIVES_STARS,
  'server-room': SERVER_ROOM_STARS,
  boardroom: BOARDROOM_STARS,
};

const PAGES = { scoreKind: 'pages', formatScore: (score: number) => `${score} pages` } as const;

export const printersDescription: GameDescription = {
  id: 'printers',
  pace: 'real-time',
  variants: [CLASSIC, OVERTIME],
  levels: DEPARTMENTS.flatMap((department) =>
    SHIFT_HOURS.map((hour) => describeLevel(department, hour, [STARS[department][hour]], PAGES)),
  ),
};

export const MEDALS: MedalsByVariant = firstMedals(printersDescription);
