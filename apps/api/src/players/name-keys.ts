import { createHash } from 'node:crypto';
import unhomoglyph from 'unhomoglyph';
import { plainForm } from './name-text.ts';

/** Two names are the same name if either key matches. Keys are stored, so a change to them needs a migration. */
export interface NameKeys {
  readonly caseKey: string;
  readonly lookKey: string;
}

const KEY_LENGTH = 22;
/** Unicode pairs several of these, such as ด and ต, which Thai readers tell apart. */
const THAI_CONSONANT = /[ก-ฮ]/u;

/** One key for both would chain i to I to l, and make Elia the same name as Ella. */
export function keysOf(name: string): NameKeys {
  const plain = plainForm(name);
  return { caseKey: digest(skeleton(plain.toLowerCase().toUpperCase())), lookKey: digest(skeleton(plain)) };
}

/** Unicode's skeleton of look-alikes (UTS 39). It writes m as rn, which is undone so that Mamie is not Marnie. */
function skeleton(text: string): string {
  const shapes = [...text.normalize('NFD')].map((character) =>
    THAI_CONSONANT.test(character) ? character : unhomoglyph(character).replace('rn', 'm'),
  );
  return shapes.join('').normalize('NFC');
}

/** A key is only ever compared. As a digest it is short in every script, and safe to write into a migration's SQL. */
function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, KEY_LENGTH);
}
