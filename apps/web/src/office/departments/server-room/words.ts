import { type Language, language, type Translation } from '../../../language/language.ts';

type Lines = readonly [string, string];

const en = {
  uptime: ['UPTIME', '4 min'] as Lines,
  password: ['PASSWORD:', 'password2'] as Lines,
  doNotUnplug: ['DO NOT', 'UNPLUG'] as Lines,
  advice: ['TURN IT OFF', 'AND ON AGAIN'] as Lines,
  cloud: 'THE CLOUD',
  backup: 'BACKUP',
  generator: 'PLAN B',
};

const ko: Translation<typeof en> = {
  uptime: ['무중단 가동', '4분째'],
  password: ['비밀번호:', '비밀번호2'],
  doNotUnplug: ['절대', '뽑지 마시오'],
  advice: ['껐다가', '켜 보셨나요?'],
  cloud: '클라우드',
  backup: '백업',
  generator: '비상 전력',
};

const pt: Translation<typeof en> = {
  uptime: ['NO AR HÁ', '4 min'],
  password: ['SENHA:', 'senha2'],
  doNotUnplug: ['NÃO TIRE', 'DA TOMADA'],
  advice: ['DESLIGUE E', 'LIGUE DE NOVO'],
  cloud: 'A NUVEM',
  backup: 'BACKUP',
  generator: 'PLANO B',
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
