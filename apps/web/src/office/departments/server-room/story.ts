import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Head of IT',
    memo: ['We asked Finance for a second plug.', 'They asked if we had tried sharing.'],
    titles: {
      morning: 'Do not unplug',
      lunch: 'Power cut',
      afternoon: 'Beam me over',
      crunch: 'Crossed wires',
      'after-hours': 'Night mode',
    },
  },
  ko: {
    boss: '전산실장',
    memo: ['재무팀에 플러그를 하나 더 요청했습니다.', '사이좋게 나눠 쓰랍니다.'],
    titles: {
      morning: '뽑지 마시오',
      lunch: '정전',
      afternoon: '순간 이동',
      crunch: '꼬인 배선',
      'after-hours': '야간 모드',
    },
  },
  pt: {
    boss: 'Chefe de TI',
    memo: ['Pedimos outro plugue ao Financeiro.', 'Perguntaram se já tentamos revezar.'],
    titles: {
      morning: 'Não tire da tomada',
      lunch: 'Apagão',
      afternoon: 'Teletransporte',
      crunch: 'Fios trocados',
      'after-hours': 'Modo noturno',
    },
  },
};
