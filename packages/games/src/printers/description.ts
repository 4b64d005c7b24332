import {
  DEPARTMENTS,
  type Department,
  describeLevel,
  firstMedals,
  formatSteps,
  type GameDescription,
  type MedalsByVariant,
  MOST_SEATS,
  seconds,
  type VariantDescription,
} from '@out-of-order/engine';
import { SHIFT_HOURS, SHIFT_STARS, type ShiftHour, TEAM_STARS } from './career/stars.ts';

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
  mostSeats: MOST_SEATS,
  newestVersion: 2,
  medals: {
    1: { bronze: seconds(65), silver: seconds(100), gold: seconds(140) },
    2: { bronze: seconds(70), silver: seconds(145), gold: seconds(220) },
  },
};

const PAGES = { scoreKind: 'pages', formatScore: (score: number) => `${score} pages` } as const;

function describeShift(department: Department, hour: ShiftHour): VariantDescription {
  const alone = describeLevel(department, hour, [SHIFT_STARS[department][hour]], PAGES);
  const [two, three, four] = TEAM_STARS[department][hour];
  return {
    ...alone,
    mostSeats: MOST_SEATS,
    level: { ...alone.level, teamStars: { 1: { 2: two, 3: three, 4: four } } },
  };
}

export const printersDescription: GameDescription = {
  id: 'printers',
  pace: 'real-time',
  variants: [CLASSIC, OVERTIME],
  levels: DEPARTMENTS.flatMap((department) => SHIFT_HOURS.map((hour) => describeShift(department, hour))),
};

export const MEDALS: MedalsByVariant = firstMedals(printersDescription);
