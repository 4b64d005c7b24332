// A number in quotes looks right to whoever wrote it, so its message names the quotes.

const NOT_TEXT = 'expected a number without quotes, received text';

export function explainText(value: unknown): string | undefined {
  return typeof value === 'string' ? `Invalid input: ${NOT_TEXT}` : undefined;
}

export function explainTextInLog(log: unknown): string | undefined {
  const holdsText = (pair: unknown): boolean => Array.isArray(pair) && pair.some((each) => typeof each === 'string');
  const index = Array.isArray(log) ? log.findIndex(holdsText) : -1;
  return index < 0 ? undefined : `item ${index}: ${NOT_TEXT}`;
}
