import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  ancestors: ['FOUNDER', 'UNCLE FAX'],
  forecast: 'FORECAST',
  fragile: ['NEW BOSS', 'DO NOT WAKE'],
  bonus: 'BONUS',
} as const;

const ko: Translation<typeof en> = {
  ancestors: ['창업주', '팩스 삼촌'],
  forecast: '실적 전망',
  fragile: ['새 사장님', '깨우지 마시오'],
  bonus: '성과급',
};

const pt: Translation<typeof en> = {
  ancestors: ['FUNDADOR', 'TIO FAX'],
  forecast: 'PREVISÃO',
  fragile: ['NOVA CHEFE', 'NÃO ACORDE'],
  bonus: 'BÔNUS',
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
