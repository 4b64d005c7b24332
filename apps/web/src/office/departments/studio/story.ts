import type { Stories } from '../story.ts';

const en = {
  boss: '',
  memo: ['', ''] as const,
  titles: {
    morning: 'Toner or paper?',
    lunch: 'One hot mould',
    afternoon: 'Wet paint',
    crunch: 'Final version nine',
    'after-hours': 'Negative space',
  },
};

export const STORIES: Stories = { en, ko: en, pt: en };
