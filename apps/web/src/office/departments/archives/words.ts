import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  hush: 'SHHH!',
  paperless: 'PAPERLESS',
  since: 'since 1987',
  employee: 'EMPLOYEE',
  ofTheCentury: 'of the century',
  noNapping: 'NO NAPPING',
  unpaid: 'unless unpaid',
  onHold: 'Your call is',
  important: 'important to us',
  saveIcon: 'SAVE ICON',
  urgent: 'URGENT',
  year: '1994',
  meeting: 'MEETING',
  agenda: 'about the next meeting',
  firstAisle: 'A – B',
  lastAisle: 'MISC.',
};

const ko: Translation<typeof en> = {
  hush: '쉿!',
  paperless: '종이 없는 회사',
  since: '1987년부터',
  employee: '우수 사원',
  ofTheCentury: '지난 세기의',
  noNapping: '낮잠 금지',
  unpaid: '무급은 예외',
  onHold: '잠시만',
  important: '기다려 주세요',
  saveIcon: '저장 아이콘',
  urgent: '긴급',
  year: '1994년',
  meeting: '회의',
  agenda: '안건: 다음 회의',
  firstAisle: 'ㄱ – ㄴ',
  lastAisle: '기타',
};

const pt: Translation<typeof en> = {
  hush: 'PSIU!',
  paperless: 'SEM PAPEL',
  since: 'desde 1987',
  employee: 'DESTAQUE',
  ofTheCentury: 'do século',
  noNapping: 'SEM COCHILO',
  unpaid: 'salvo sem salário',
  onHold: 'Sua ligação é',
  important: 'muito importante',
  saveIcon: 'ÍCONE DE SALVAR',
  urgent: 'URGENTE',
  year: '1994',
  meeting: 'REUNIÃO',
  agenda: 'sobre a próxima reunião',
  firstAisle: 'A – B',
  lastAisle: 'OUTROS',
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
