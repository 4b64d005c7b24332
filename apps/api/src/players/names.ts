import { type Outcome, refuse } from '@out-of-order/engine';
import { NAME_LENGTH } from '@out-of-order/protocol';
import unhomoglyph from 'unhomoglyph';
import { isOffensive } from './offensive.ts';

export interface CheckedName {
  readonly name: string;
  readonly caseKey: string;
  readonly lookKey: string;
}

/** Twenty of the longest emoji fit. */
const MAX_CODE_UNITS = 400;
/** The blank braille cell is the one invisible character that Unicode does not call ignorable. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const WRONG_LENGTH = `A name needs ${NAME_LENGTH.least} to ${NAME_LENGTH.most} characters.`;

const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/[\p{Cs}\p{Co}\p{Noncharacter_Code_Point}\uFFF9-\uFFFD]/u, 'The name holds broken text or private-use characters.'],
  [/[\p{Cc}\p{Zl}\p{Zp}]/u, 'A name cannot hold control characters, such as tabs or line breaks.'],
  [/\p{Bidi_Control}/u, 'A name cannot hold invisible characters that set the direction of text.'],
];
// Vietnamese stacks two accents, and Burmese and Tibetan up to five signs of their own.
const HEAVILY_STACKED = /[\u0300-\u036f]{4}|\p{M}{6}/u;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function checkName(typed: string): Outcome<CheckedName> {
  if (typed.length > MAX_CODE_UNITS) return refuse(WRONG_LENGTH);
  const name = collapseSpaces(typed.normalize('NFC'));
  const fault = FAULTS.find(([pattern]) => pattern.test(name));
  if (fault) return refuse(fault[1]);

  const visible = collapseSpaces(name.replace(INVISIBLE, ''));
  if (HEAVILY_STACKED.test(visible.normalize('NFD'))) return refuse('The name stacks too many accents on one letter.');
  if (name !== '' && !/[\p{L}\p{N}\p{S}\p{P}]/u.test(visible))
    return refuse('The name looks blank. Use characters that can be seen.');
  const characters = [...graphemes.segment(name)].map(({ segment }) => segment);
  const seen = characters.filter((character) => character.replace(INVISIBLE, '').trim() !== '');
  if (seen.length < NAME_LENGTH.least || characters.length > NAME_LENGTH.most) return refuse(WRONG_LENGTH);

  const plain = collapseSpaces(visible.normalize('NFKC'));
  if (isOffensive(plain)) return refuse('The name holds a slur or an obscenity. Please choose another.');
  // One key cannot catch both: Greek ν looks like v, while its capital looks like N.
  return { valid: true, name, caseKey: fold(plain.toLowerCase().toUpperCase()), lookKey: fold(plain) };
}

function collapseSpaces(text: string): string {
  return text.trim().replace(/\p{Zs}+/gu, ' ');
}

/** Unicode's skeleton of look-alikes (UTS 39), without case. */
function fold(text: string): string {
  return unhomoglyph(unhomoglyph(text.normalize('NFD')).toLowerCase()).normalize('NFC');
}
