import type { Language } from '../../../language/language.ts';

export const CHANGES: Readonly<Record<Language, string>> = {
  en: 'Every floor has a fair share of snacks and machines. A move shows its whole cost, and machines show where they will step.',
  ko: '층마다 간식과 기계가 고르게 나와요. 이동에 드는 에너지가 전부 표시되고, 기계가 갈 칸도 보여요.',
  pt: 'Cada andar tem uma cota justa de lanches e máquinas. Cada passo mostra seu custo total, e as máquinas mostram aonde vão.',
};
