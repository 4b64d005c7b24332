import { type Outcome, refuse } from '@out-of-order/engine';
import { NAME_LENGTH } from '@out-of-order/protocol';
import { type Fingerprints, fingerprintsOf } from './fingerprints.ts';
import { plainForm, storedForm, visibleForm } from './name-text.ts';
import { isOffensive } from './offensive.ts';

export interface CheckedName extends Fingerprints {
  readonly name: string;
}

/** Long enough for twenty of the longest emoji. */
const MAX_CODE_UNITS = 400;
const WRONG_LENGTH = `A name needs ${NAME_LENGTH.least} to ${NAME_LENGTH.most} characters.`;

const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/[\p{Cs}\p{Co}\p{Noncharacter_Code_Point}\uFFF9-\uFFFD]/u, 'The name holds broken text or private-use characters.'],
  [/[\p{Cc}\p{Zl}\p{Zp}]/u, 'A name cannot hold control characters, such as tabs or line breaks.'],
  [/\p{Bidi_Control}/u, 'A name cannot hold invisible characters that set the direction of text.'],
];
// Vietnamese stacks two accents, and Burmese and Tibetan up to five signs of their own.
const HEAVILY_STACKED = /[\u0300-\u036f]{4}|\p{M}{6}/u;
/** One character that can be a whole name, such as 葵, 민, น้ำ or Ý. A bare letter cannot. */
const SYLLABLE = /\p{Ideographic}|\p{L}[\p{L}\p{M}]/u;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function checkName(typed: string): Outcome<CheckedName> {
  if (typed.length > MAX_CODE_UNITS) return refuse(WRONG_LENGTH);
  const name = storedForm(typed);
  const fault = FAULTS.find(([pattern]) => pattern.test(name));
  if (fault) return refuse(fault[1]);

  const visible = visibleForm(name).normalize('NFD');
  if (HEAVILY_STACKED.test(visible)) return refuse('The name stacks too many accents on one letter.');
  if (name !== '' && !/[\p{L}\p{N}\p{S}\p{P}]/u.test(visible))
    return refuse('The name looks blank. Use characters that can be seen.');
  const characters = [...graphemes.segment(name)].map(({ segment }) => segment);
  const seen = characters.filter((character) => visibleForm(character) !== '');
  const isTooShort = seen.length < NAME_LENGTH.least && !SYLLABLE.test(visible);
  if (isTooShort || characters.length > NAME_LENGTH.most) return refuse(WRONG_LENGTH);

  if (isOffensive(plainForm(name))) return refuse('The name holds a slur or an obscenity. Please choose another.');
  return { valid: true, name, ...fingerprintsOf(name) };
}
