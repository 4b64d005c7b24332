import type { Stories } from '../story.ts';

export const STORIES: Stories = {
  en: {
    boss: 'Head of IT',
    memo: ['We asked Finance for a second plug.', 'They asked if we had tried sharing.'],
    tips: {
      afternoon: 'Only one aisle has wrenches. The pads are the way to be in both.',
      crunch: 'The wrenches are on an island, and each pad leads back to a different wing. Look before you step.',
    },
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
    tips: {
      afternoon: '렌치는 한쪽 통로에만 있어요. 양쪽을 다 지키려면 패드를 타세요.',
      crunch: '렌치는 섬에 있고, 패드마다 돌아오는 곳이 달라요. 보고 나서 밟으세요.',
    },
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
    tips: {
      afternoon: 'Só um corredor tem chaves. Para estar nos dois, use as plataformas.',
      crunch: 'As chaves ficam numa ilha, e cada plataforma leva a uma ala. Olhe antes de pisar.',
    },
    titles: {
      morning: 'Não tire da tomada',
      lunch: 'Apagão',
      afternoon: 'Teletransporte',
      crunch: 'Fios trocados',
      'after-hours': 'Modo noturno',
    },
  },
};
