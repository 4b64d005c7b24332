import type { Language } from '../../../language/language.ts';

export const CHANGES: Readonly<Record<Language, string>> = {
  en: 'Flip too early and the bread tears. Each filling cooks at its own pace, so watch the bread.',
  ko: '너무 일찍 뒤집으면 붕어빵이 찢어져요. 속마다 익는 속도가 다르니 빵을 잘 보세요.',
  pt: 'Se virar cedo demais, o pão rasga. Cada recheio assa no seu ritmo, então fique de olho no pão.',
};
