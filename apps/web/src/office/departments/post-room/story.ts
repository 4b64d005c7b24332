import type { Stories } from '../story.ts';

const en = {
  boss: '',
  memo: ['', ''] as const,
  titles: {
    morning: 'First day',
    lunch: 'Red bean only',
    afternoon: 'Special delivery',
    crunch: 'Last post',
    'after-hours': 'Return to sender',
  },
};

export const STORIES: Stories = { en, ko: en, pt: en };
