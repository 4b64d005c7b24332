import type { Language } from '../../../language/language.ts';

export const CHANGES: Readonly<Record<Language, string>> = {
  en: 'Flip too early and the bread tears. Each filling cooks at its own pace, and bread caught golden pays far more.',
  ko: '너무 일찍 뒤집으면 붕어빵이 찢어져요. 속마다 익는 속도가 다르고, 노릇할 때 뒤집어 담으면 훨씬 많이 받아요.',
  pt: 'Se virar cedo demais, o pão rasga. Cada recheio assa no seu ritmo, e o pão no ponto dourado vale bem mais.',
};
