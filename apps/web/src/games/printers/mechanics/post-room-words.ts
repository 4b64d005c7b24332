import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  conveyors: ['Conveyor', 'Run with the arrows, and you fly. Against them, you crawl.'],
  chute: ['Conveyor', 'It speeds you along its arrows. Grab the wrenches that ride it.'],
  reversing: ['Conveyor', 'It speeds you along its arrows, and turns round after the beeps.'],
  hatch: ['Hatch', 'Holds one thing. Walk into it to leave yours, and take it from either side.'],
} as const;

const ko: Translation<typeof en> = {
  conveyors: ['컨베이어', '화살표를 따라 달리면 쌩쌩, 거스르면 엉금엉금.'],
  chute: ['컨베이어', '화살표 방향으로 빨라져요. 실려 오는 렌치를 낚아채세요.'],
  reversing: ['컨베이어', '화살표 방향으로 빨라져요. 삐 소리가 나면 거꾸로 돌아요.'],
  hatch: ['창구', '하나만 놓을 수 있어요. 다가가면 내려놓고, 양쪽에서 집어요.'],
};

const pt: Translation<typeof en> = {
  conveyors: ['Esteira', 'A favor das setas, você voa. Contra elas, se arrasta.'],
  chute: ['Esteira', 'Acelera você no sentido das setas. Pegue as chaves que passam.'],
  reversing: ['Esteira', 'Acelera você no sentido das setas, e inverte após os bipes.'],
  hatch: ['Guichê', 'Guarda um item. Vá até ele para deixar o seu, e pegue de qualquer lado.'],
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
