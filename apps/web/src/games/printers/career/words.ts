import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  shiftEnds: 'Shift ends',
  pages: 'Pages',
  inHand: 'In hand',
  nothing: 'Nothing',
  clockedOut: 'Clocked out!',
  job: ['Print pages', 'Working printers earn stars. Fetch a wrench, and run into a broken one.'],
  interns: ['Interns', 'They run anywhere. Bump into one, and you are slowed.'],
} as const;

const ko: Translation<typeof en> = {
  shiftEnds: '남은 시간',
  pages: '페이지',
  inHand: '손에 든 것',
  nothing: '빈손',
  clockedOut: '근무 끝!',
  job: ['페이지 찍기', '프린터가 돌아야 별을 받아요. 렌치를 들고 고장 난 프린터로 달려가요.'],
  interns: ['인턴', '아무 데나 뛰어다녀요. 부딪히면 느려져요.'],
};

const pt: Translation<typeof en> = {
  shiftEnds: 'Fim do turno',
  pages: 'Páginas',
  inHand: 'Na mão',
  nothing: 'Nada',
  clockedOut: 'Ponto batido!',
  job: ['Imprima páginas', 'Impressora boa rende estrelas. Pegue uma chave e corra até a quebrada.'],
  interns: ['Estagiários', 'Correm para todo lado. Se esbarrar em um, você fica lento.'],
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
