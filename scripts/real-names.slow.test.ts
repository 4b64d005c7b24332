import { expect, test } from 'vitest';
import { checkName } from '../apps/api/src/names/names.ts';
import { NAME_LISTS } from '../bench/name-lists.ts';

test('of tens of thousands of names in many scripts, only those that are too long are refused', () => {
  const names = NAME_LISTS['@faker-js/faker'];
  expect(names.length).toBeGreaterThan(40_000);
  const scripts = ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Thai', 'Han', 'Hangul', 'Armenian', 'Georgian'];
  expect(scripts.filter((script) => !new RegExp(`\\p{Script=${script}}`, 'u').test(names.join('')))).toEqual([]);
  expect(names.filter((name) => name.length <= 20 && !checkName(name).valid)).toEqual([]);
});
