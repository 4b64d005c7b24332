import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Postmaster',
    memo: ['Welcome aboard! Your contract is in the post.', 'Keep the printers going. Ignore the pigeons.'],
    titles: {
      morning: 'First day',
      lunch: 'Red bean only',
      afternoon: 'What goes around',
      crunch: 'Last post',
      'after-hours': 'Return to sender',
    },
  },
  ko: {
    boss: '우편실장',
    memo: ['입사를 환영해요! 계약서는 배송 중이에요.', '프린터를 지켜요. 비둘기는 못 본 척하고요.'],
    titles: {
      morning: '첫 출근',
      lunch: '오로지 팥',
      afternoon: '돌고 도는 렌치',
      crunch: '마감 우편',
      'after-hours': '반송 처리',
    },
  },
  pt: {
    boss: 'Chefe do Correio',
    memo: ['Boas-vindas! Seu contrato está no correio.', 'Cuide das impressoras. Ignore os pombos.'],
    titles: {
      morning: 'Primeiro dia',
      lunch: 'Só feijão doce',
      afternoon: 'Tudo que vai, volta',
      crunch: 'Última coleta',
      'after-hours': 'Devolver ao remetente',
    },
  },
};
