import { isRightToLeft } from '@out-of-order/protocol';

/** The blank braille cell is the one invisible character that Unicode does not call ignorable. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** The name as it is stored and shown. */
export function storedForm(typed: string): string {
  // Text that is written from right to left often gets direction marks at its ends when it is copied.
  const bare = isRightToLeft(typed) ? typed.replace(/^[\s\p{Bidi_Control}]+|[\s\p{Bidi_Control}]+$/gu, '') : typed;
  return collapseSpaces(bare.normalize('NFC'));
}

export function visibleForm(text: string): string {
  return collapseSpaces(text.replace(INVISIBLE, ''));
}

/** What a reader takes the name to say: wide, bold and circled letters become ordinary ones. */
export function plainForm(name: string): string {
  return collapseSpaces(visibleForm(name).normalize('NFKC'));
}

function collapseSpaces(text: string): string {
  return text.trim().replace(/\p{Zs}+/gu, ' ');
}
