import type { Stories } from '../story.ts';

const en = {
  boss: '',
  memo: ['', ''] as const,
  titles: {
    morning: 'Do not unplug',
    lunch: 'Power cut',
    afternoon: 'Beam me up',
    crunch: 'Five nines',
    'after-hours': 'Night mode',
  },
};

export const STORIES: Stories = { en, ko: en, pt: en };
