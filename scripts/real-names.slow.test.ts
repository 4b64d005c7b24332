import { expect, test } from 'vitest';
import { checkName } from '../apps/api/src/players/names.ts';
import { NAME_LISTS } from '../bench/name-lists.ts';

test('of tens of thousands of names in many scripts, only those that are too long are refused', () => {
  const names = NAME_LISTS['@faker-js/faker'];
  expect(names.length).toBeGreaterThan(40_000);
  for (const script of ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Thai', 'Han', 'Hangul', 'Bengali'])
    expect(names.some((name) => new RegExp(`\\p{Script=${script}}`, 'u').test(name))).toBe(true);
  expect(names.filter((name) => name.length <= 20 && !checkName(name).valid)).toEqual([]);
});
