import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Postmaster',
    memo: ['Welcome aboard! Your contract is in the post.', 'Keep the printers going. Ignore the pigeons.'],
    tips: {
      afternoon: 'The long way round with the belt can beat the short way against it.',
      crunch: 'Dispatch gets its wrenches through the hatch. After three beeps the belts turn round, and it runs dry.',
    },
    titles: {
      morning: 'First day',
      lunch: 'Do not feed',
      afternoon: 'What goes around',
      crunch: 'Last post',
      'after-hours': 'Return to sender',
    },
  },
  ko: {
    boss: '우편실장',
    memo: ['입사를 환영해요! 계약서는 배송 중이에요.', '프린터를 지켜요. 비둘기는 못 본 척하고요.'],
    tips: {
      afternoon: '벨트를 거스르는 지름길보다, 타고 돌아가는 길이 빠를 때가 있어요.',
      crunch: '발송실의 렌치는 창구로 들어와요. 삐 소리 세 번 뒤에 벨트가 거꾸로 돌면 끊겨요.',
    },
    titles: {
      morning: '첫 출근',
      lunch: '먹이 주지 마시오',
      afternoon: '돌고 도는 렌치',
      crunch: '마감 우편',
      'after-hours': '반송 처리',
    },
  },
  pt: {
    boss: 'Chefe do Correio',
    memo: ['Boas-vindas! Seu contrato está no correio.', 'Cuide das impressoras. Ignore os pombos.'],
    tips: {
      afternoon: 'A volta longa a favor da esteira pode ganhar do atalho contra ela.',
      crunch: 'O despacho recebe chaves pelo guichê. Após três bipes as esteiras invertem, e ele fica vazio.',
    },
    titles: {
      morning: 'Primeiro dia',
      lunch: 'Não alimente',
      afternoon: 'Tudo que vai, volta',
      crunch: 'Última coleta',
      'after-hours': 'Devolver ao remetente',
    },
  },
};
