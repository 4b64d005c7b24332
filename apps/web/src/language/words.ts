import { inChosenLanguage } from './language.ts';
import { en } from './words/en.ts';

/** Everything that shared pages say. Each game has a table of its own. */
export const words = inChosenLanguage<typeof en>(en, {
  ko: async () => (await import('./words/ko.ts')).ko,
  pt: async () => (await import('./words/pt.ts')).pt,
});
