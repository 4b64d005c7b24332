/** One line with no control characters, which is safe to store in any database and to print on an operator's terminal. */
export function plainLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').trim();
}
