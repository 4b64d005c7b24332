import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Chair of the Board',
    memo: ['We have promoted the copier. It never sleeps.', 'If it asks, you did not hear this from me.'],
    tips: {
      afternoon: 'A vote that is carried mends every printer. Fix them yourself, or wake the voters?',
      crunch: 'Beat it before the shift ends, and keep the queue down meanwhile. Every second to spare is pages.',
    },
    titles: {
      morning: 'A split vote',
      lunch: 'The critic',
      afternoon: 'Hostile takeover',
      crunch: 'The big copier',
      'after-hours': 'Golden parachute',
    },
  },
  ko: {
    boss: '이사회 의장',
    memo: ['복사기를 승진시켰습니다. 잠도 안 자더군요.', '복사기가 묻거든 저한테 들었다고 하지 마세요.'],
    tips: {
      afternoon: '표결이 통과되면 프린터가 다 고쳐져요. 직접 고칠까요, 표를 깨울까요?',
      crunch: '근무가 끝나기 전에 쓰러뜨리세요. 대기열도 지키고요. 남은 시간은 페이지가 돼요.',
    },
    titles: {
      morning: '찬반 동수',
      lunch: '미식 평론가',
      afternoon: '적대적 인수',
      crunch: '거대 복사기',
      'after-hours': '황금 낙하산',
    },
  },
  pt: {
    boss: 'Presidente do Conselho',
    memo: ['Promovemos a copiadora. Ela nunca dorme.', 'Se ela perguntar, não fui eu que contei.'],
    tips: {
      afternoon: 'Uma votação aprovada conserta tudo. Consertar você mesmo, ou acordar os eleitores?',
      crunch: 'Vença-a antes do fim do turno, sem deixar a fila estourar. Cada segundo de sobra vira páginas.',
    },
    titles: {
      morning: 'Voto dividido',
      lunch: 'O crítico',
      afternoon: 'Aquisição hostil',
      crunch: 'A grande copiadora',
      'after-hours': 'Paraquedas dourado',
    },
  },
};
