import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Chief Archivist',
    memo: ['Welcome to the paperless office.', 'Please print and file this memo. Quietly.'],
    titles: {
      morning: 'Mind the shelves',
      lunch: 'From memory',
      afternoon: 'Do not disturb',
      crunch: 'The audit',
      'after-hours': 'Filed away',
    },
  },
  ko: {
    boss: '기록보관소장',
    memo: ['종이 없는 사무실에 온 걸 환영해요.', '이 메모는 출력해서 철해 두세요. 조용히.'],
    titles: {
      morning: '서가 조심',
      lunch: '기억을 더듬어',
      afternoon: '깨우지 마시오',
      crunch: '감사 나왔습니다',
      'after-hours': '서류철 속으로',
    },
  },
  pt: {
    boss: 'Arquivista-chefe',
    memo: ['Boas-vindas ao escritório sem papel.', 'Imprima e arquive este aviso. Em silêncio.'],
    titles: {
      morning: 'Olha a estante',
      lunch: 'De memória',
      afternoon: 'Não perturbe',
      crunch: 'A auditoria',
      'after-hours': 'Arquivado',
    },
  },
};
