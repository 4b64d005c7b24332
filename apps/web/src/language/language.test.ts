import { expect, test } from 'vitest';
import { chooseLanguage } from './language.ts';

test.each([
  [['pt-BR', 'en'], 'pt'],
  [['', 'fr', 'KO-kr'], 'ko'],
  [['en', 'ko'], 'en'],
  [['de', 'constructor'], 'en'],
])('%j chooses %s', (wanted, chosen) => {
  expect(chooseLanguage(wanted)).toBe(chosen);
});
