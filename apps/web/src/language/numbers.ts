import { language } from './language.ts';

const numbers = new Intl.NumberFormat(language);

export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function formatList(values: readonly number[]): string {
  return new Intl.ListFormat(language).format(values.map(formatNumber));
}

export function plural(amount: number, one: string, many: string): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

/** In English, as in "twice as fast". */
export function times(factor: number): string {
  return factor === 2 ? 'twice' : `${formatNumber(factor)} times`;
}
