import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Chief Archivist',
    memo: ['Welcome to the paperless office.', 'Please print and file this memo. Quietly.'],
    tips: {
      afternoon: 'A longer line clears far more pages, if the shelves and the cart do not cut it.',
      crunch:
        'While the shelves bar the middle, the way across is through the meeting, which takes your line, however short.',
    },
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
    tips: {
      afternoon: '줄이 길수록 훨씬 많이 처리해요. 서가와 카트에 끊기지만 않는다면요.',
      crunch: '서가가 가운데를 막으면 회의실로 건너가야 해요. 줄이 짧아도 거기서 끝나요.',
    },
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
    tips: {
      afternoon: 'Uma fila maior rende bem mais páginas, se as estantes e o carrinho não a cortarem.',
      crunch: 'Com as estantes no meio, o caminho passa pela reunião, que fica com a sua fila, mesmo curta.',
    },
    titles: {
      morning: 'Olha a estante',
      lunch: 'De memória',
      afternoon: 'Não perturbe',
      crunch: 'A auditoria',
      'after-hours': 'Arquivado',
    },
  },
};
