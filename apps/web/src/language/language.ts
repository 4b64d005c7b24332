import { peekChosenLanguage } from '../storage/preferences.ts';

export const LANGUAGE_NAMES = { en: 'English', ko: '한국어', pt: 'Português' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;

/** A table of the same shape as the English one, so that a missing string is a type error. */
export type Translation<English> = English extends string
  ? string
  : English extends (...parts: never[]) => unknown
    ? English
    : { readonly [Key in keyof English]: Translation<English[Key]> };

/** The first of these tags, such as `pt-BR`, that the game speaks. */
export function chooseLanguage(wanted: readonly string[]): Language {
  const bare = wanted.map((tag) => tag.toLowerCase().split('-')[0] ?? '');
  return bare.find((name): name is Language => Object.hasOwn(LANGUAGE_NAMES, name)) ?? 'en';
}

/** It is fixed for the life of the page, because signs in the scene are painted once. */
export const language = chooseLanguage([peekChosenLanguage(), ...(globalThis.navigator?.languages ?? [])]);

type Translations<English> = Readonly<Record<Exclude<Language, 'en'>, () => Promise<Translation<English>>>>;

const fetches: Promise<unknown>[] = [];

/**
 * A table that is English until the chosen translation has been fetched into it, so that no visitor downloads every
 * language. A module of the main bundle must therefore read its words when it uses them, not as it loads.
 */
export function inChosenLanguage<English extends object>(
  english: Translation<English> & object,
  translations: Translations<English>,
): Translation<English> {
  const table = Object.assign({}, english);
  if (language !== 'en')
    fetches.push(translations[language]().then((translation) => Object.assign(table, translation)));
  return table;
}

/** It never rejects: a table whose translation could not be fetched stays in English. */
export async function whenTranslated(): Promise<void> {
  await Promise.allSettled(fetches);
}
