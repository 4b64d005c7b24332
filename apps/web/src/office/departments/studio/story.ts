import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Creative Director',
    memo: ['Love the printers. Love the smoke.', 'Could they be less broken, but more bold?'],
    titles: {
      morning: 'Toner or paper?',
      lunch: 'One hot mould',
      afternoon: 'Wet paint',
      crunch: 'Final version nine',
      'after-hours': 'Negative space',
    },
  },
  ko: {
    boss: '크리에이티브 디렉터',
    memo: ['프린터 좋아요. 연기도 느낌 있고요.', '고장만 살짝 빼고, 더 과감하게 안 될까요?'],
    titles: {
      morning: '토너냐 용지냐',
      lunch: '뜨거운 틀 하나',
      afternoon: '칠 주의',
      crunch: '진짜 최종 9안',
      'after-hours': '여백의 미',
    },
  },
  pt: {
    boss: 'Direção de Criação',
    memo: ['Amei as impressoras. Amei a fumaça.', 'Dá para ficar menos quebrado e mais ousado?'],
    titles: {
      morning: 'Toner ou papel?',
      lunch: 'Uma forma quente',
      afternoon: 'Tinta fresca',
      crunch: 'Versão final nove',
      'after-hours': 'Espaço negativo',
    },
  },
};
