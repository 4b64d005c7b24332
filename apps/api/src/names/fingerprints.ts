import { createHash } from 'node:crypto';
import unhomoglyph from 'unhomoglyph';
import { plainForm } from './name-text.ts';

/** Two names are the same name if either fingerprint matches. They are stored, so a change to them needs a migration. */
export interface Fingerprints {
  readonly caseFingerprint: string;
  readonly lookFingerprint: string;
}

const DIGEST_LENGTH = 22;
/** Unicode pairs several of these, such as ด and ต, which Thai readers tell apart. */
const THAI_CONSONANT = /[ก-ฮ]/u;

/** Case and look have a fingerprint each. In a single one, i would match I and I would match l, so Elia would be Ella. */
export function fingerprintsOf(name: string): Fingerprints {
  const plain = plainForm(name);
  return {
    caseFingerprint: digest(skeleton(plain.toLowerCase().toUpperCase())),
    lookFingerprint: digest(skeleton(plain)),
  };
}

/** Unicode's skeleton of look-alikes (UTS 39). It writes m as rn, which is undone so that Mamie is not Marnie. */
function skeleton(text: string): string {
  const shapes = [...text.normalize('NFD')].map((character) =>
    THAI_CONSONANT.test(character) ? character : unhomoglyph(character).replace('rn', 'm'),
  );
  return shapes.join('').normalize('NFC');
}

/** A fingerprint is only ever compared. As a digest it is short in every script, and safe to write into a migration's SQL. */
function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, DIGEST_LENGTH);
}
