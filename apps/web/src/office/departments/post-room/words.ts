import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  noPigeons: ['NO', 'PIGEONS'],
  nextDay: ['NEXT DAY*', '*not saying', 'which'],
  employee: 'STAR EMPLOYEE',
  fragile: 'FRAGILE',
  van: ['SNAIL', 'MAIL'],
  sorting: 'SORTING',
  dispatch: 'DISPATCH',
  welcome: 'WELCOME',
  loading: 'LOADING BAY',
} as const;

const ko: Translation<typeof en> = {
  noPigeons: ['비둘기', '출입 금지'],
  nextDay: ['익일 배송*', '*어느 날의', '익일인지는 비밀'],
  employee: '이달의 사원',
  fragile: '파손 주의',
  van: ['달팽이', '우편'],
  sorting: '분류',
  dispatch: '발송',
  welcome: '환영합니다',
  loading: '하역장',
};

const pt: Translation<typeof en> = {
  noPigeons: ['PROIBIDO', 'POMBOS'],
  nextDay: ['CHEGA AMANHÃ*', '*algum', 'amanhã'],
  employee: 'DESTAQUE DO MÊS',
  fragile: 'FRÁGIL',
  van: ['CORREIO', 'LESMA'],
  sorting: 'TRIAGEM',
  dispatch: 'DESPACHO',
  welcome: 'BOAS-VINDAS',
  loading: 'CARGA',
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
