/** The blank braille cell is the one invisible character that Unicode does not call ignorable. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** The name as it is stored and shown. */
export function storedForm(typed: string): string {
  return collapseSpaces(typed.normalize('NFC'));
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
