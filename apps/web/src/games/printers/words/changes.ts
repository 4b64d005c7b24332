import type { Language } from '../../../language/language.ts';

export const CHANGES: Readonly<Record<Language, string>> = {
  en: 'Breakdowns come in waves, and you are warned of each. Use the lull to clear the queue: it now drains whenever nothing is broken.',
  ko: '고장이 예고와 함께 한꺼번에 몰려와요. 잠잠할 때 대기열을 줄이세요. 이제 고장 난 프린터만 없으면 줄어들어요.',
  pt: 'As panes vêm em ondas, sempre com aviso. Use a trégua para baixar a fila: agora ela diminui sempre que nada está quebrado.',
};
