import { createRequire } from 'node:module';
import { allLocales } from '@faker-js/faker';

/** Every string in a tree of lists. */
function leavesOf(tree: unknown): string[] {
  if (typeof tree === 'string') return [tree];
  return typeof tree === 'object' && tree !== null ? Object.values(tree).flatMap(leavesOf) : [];
}

/** A few entries were damaged on their way into the lists, and are nobody's name. */
function distinct(names: readonly string[]): string[] {
  return [
    ...new Set(names.filter((name) => !/[\p{Cc}\ufffd]/u.test(name)).map((name) => name.trim().normalize('NFC'))),
  ];
}

/** Given names and surnames, by the package that lists them. Faker's are in many scripts, and humannames' in Latin. */
export const NAME_LISTS = {
  '@faker-js/faker': distinct(
    Object.values(allLocales).flatMap(({ person }) => leavesOf([person?.first_name, person?.last_name])),
  ),
  humannames: distinct(Object.keys(createRequire(import.meta.url)('humannames'))),
} as const;
