import type { Stories } from '../story.ts';

const en = {
  boss: '',
  memo: ['', ''] as const,
  titles: {
    morning: 'Matters arising',
    lunch: 'The critic',
    afternoon: 'Hostile takeover',
    crunch: 'The big copier',
    'after-hours': 'Golden parachute',
  },
};

export const STORIES: Stories = { en, ko: en, pt: en };
