import { inChosenLanguage } from '../../language/language.ts';
import { en } from './words/en.ts';

export const words = inChosenLanguage<typeof en>(en, {
  ko: async () => (await import('./words/ko.ts')).ko,
  pt: async () => (await import('./words/pt.ts')).pt,
});
