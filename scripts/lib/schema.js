import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './process.js';

export const DIALECTS = /** @type {const} */ (['sqlite', 'postgresql']);

export const SCHEMA = readFileSync(join(ROOT, 'prisma/schema.prisma'), 'utf8');

/**
 * The schema is written for SQLite. This swaps its provider, and the folder of its client.
 * @param {(typeof DIALECTS)[number]} dialect
 * @param {string} [schema]
 * @returns {string}
 */
export function schemaFor(dialect, schema = SCHEMA) {
  return schema.replaceAll('sqlite"', `${dialect}"`);
}
