import { language } from './language.ts';

const numbers = new Intl.NumberFormat(language);

export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function plural(amount: number, one: string, many: string): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}
