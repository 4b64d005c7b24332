import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Head of Closing',
    memo: ['My door is always open.', 'For about two seconds. Bring your badge.'],
    tips: {
      afternoon: 'Turnstiles lead down the funnel. The doors are the quick way back up.',
      crunch: 'These doors shut too soon for a walk. Ride the belt to one, and dash to the other.',
    },
    titles: {
      morning: 'Badge, please',
      lunch: 'The whole team',
      afternoon: 'The sales funnel',
      crunch: 'Always be closing',
      'after-hours': 'Cold call',
    },
  },
  ko: {
    boss: '영업 본부장',
    memo: ['내 방문은 언제나 열려 있네.', '한 2초쯤. 출입증은 꼭 챙기게.'],
    tips: {
      afternoon: '개찰구는 깔때기 아래로만 가요. 빨리 올라오려면 문을 쓰세요.',
      crunch: '걸어서는 문이 먼저 닫혀요. 하나는 벨트를 타고, 하나는 대시로 가세요.',
    },
    titles: {
      morning: '출입증 주세요',
      lunch: '팀 전체 주문',
      afternoon: '영업 깔때기',
      crunch: '마감, 또 마감',
      'after-hours': '한밤의 영업 전화',
    },
  },
  pt: {
    boss: 'Diretoria de Fechamento',
    memo: ['Minha porta está sempre aberta.', 'Por uns dois segundos. Traga o crachá.'],
    tips: {
      afternoon: 'As catracas descem o funil. As portas são o jeito rápido de voltar.',
      crunch: 'Andando não dá tempo. Vá de esteira até uma porta, e de arrancada até a outra.',
    },
    titles: {
      morning: 'Crachá, por favor',
      lunch: 'A equipe toda',
      afternoon: 'O funil de vendas',
      crunch: 'Sempre fechando',
      'after-hours': 'Ligação fria',
    },
  },
};
