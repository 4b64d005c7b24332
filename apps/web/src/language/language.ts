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

export function inChosenLanguage<English>(
  tables: Readonly<Record<Language, Translation<English>>>,
): Translation<English> {
  return tables[language];
}
