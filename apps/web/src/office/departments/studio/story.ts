import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Creative Director',
    memo: ['Love the printers. Love the smoke.', 'Could they be less broken, but more bold?'],
    tips: {
      afternoon: 'The items are far apart, and ink closes the ways between them. Fix what is in your way first.',
      crunch: 'Each wing needs what the other one stocks. The belts stay dry, so never cross empty-handed.',
    },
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
    tips: {
      afternoon: '물건은 멀리 떨어져 있고, 잉크가 길을 막아요. 길목의 프린터부터 고치세요.',
      crunch: '양쪽 동은 서로 건너편 물건을 찾아요. 벨트는 젖지 않으니 빈손으로 건너지 마세요.',
    },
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
    tips: {
      afternoon: 'Os itens ficam longe, e a tinta fecha os caminhos. Conserte antes o que está na passagem.',
      crunch: 'Cada ala pede o que a outra guarda. As esteiras ficam secas: não atravesse de mãos vazias.',
    },
    titles: {
      morning: 'Toner ou papel?',
      lunch: 'Uma forma quente',
      afternoon: 'Tinta fresca',
      crunch: 'Versão final nove',
      'after-hours': 'Espaço negativo',
    },
  },
};
