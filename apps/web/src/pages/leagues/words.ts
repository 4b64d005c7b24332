import { inChosenLanguage } from '../../language/language.ts';
import { en } from './words-en.ts';

/** Everything that leagues, their rounds and their TV say. */
export const leagueWords = inChosenLanguage<typeof en>(en, {
  ko: async () => (await import('./words-ko.ts')).ko,
  pt: async () => (await import('./words-pt.ts')).pt,
});
