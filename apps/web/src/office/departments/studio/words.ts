import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  logos: ['LOGO', 'BIGGER', 'BIGGER!'],
  motto: ['MAKE', 'IT', 'POP'],
  drafts: ['final', 'final v2', 'FINAL v9', 'use v1'],
  meeting: 'IN A MEETING',
  sold: 'SOLD',
} as const;

const ko: Translation<typeof en> = {
  logos: ['로고', '더 크게', '더 크게!'],
  motto: ['심플한데', '화려하게', '빡!'],
  drafts: ['최종', '최종_2', '진짜최종_9', '1안으로'],
  meeting: '회의 중',
  sold: '판매 완료',
};

const pt: Translation<typeof en> = {
  logos: ['LOGO', 'MAIOR', 'MAIOR!'],
  motto: ['FALTA', 'UM', 'TCHAN'],
  drafts: ['final', 'final v2', 'FINAL v9', 'usa a v1'],
  meeting: 'EM REUNIÃO',
  sold: 'VENDIDO',
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
