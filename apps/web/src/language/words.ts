import { inChosenLanguage } from './language.ts';
import { en } from './words/en.ts';
import { ko } from './words/ko.ts';
import { pt } from './words/pt.ts';

/** Everything that shared pages say. Each game has a table of its own. */
export const words = inChosenLanguage<typeof en>({ en, ko, pt });

/** The name of a variant that several games have. */
export function nameMode(variant: string): string {
  return Object.entries(words.modes).find(([name]) => name === variant)?.[1] ?? variant;
}
