import type { Stories } from '../story.ts';

const en = {
  boss: '',
  memo: ['', ''] as const,
  titles: {
    morning: 'Badge, please',
    lunch: 'The whole team',
    afternoon: 'Always be closing',
    crunch: 'End of the quarter',
    'after-hours': 'Cold call',
  },
};

export const STORIES: Stories = { en, ko: en, pt: en };
