import type { Stories } from '../story.ts';

const en = {
  boss: '',
  memo: ['', ''] as const,
  titles: {
    morning: 'Mind the shelves',
    lunch: 'From memory',
    afternoon: 'Do not disturb',
    crunch: 'The audit',
    'after-hours': 'Filed away',
  },
};

export const STORIES: Stories = { en, ko: en, pt: en };
