import { FILLINGS } from '@out-of-order/games/bungeoppang';
import type { Binding } from '../../input/bindings.ts';
import { cycle } from '../../stage/maths.ts';
import { words } from './words.ts';

function row(id: string, codes: readonly string[], labelOf: (index: number) => string): [Binding, ...Binding[]] {
  const bind = (usualCode: string, index: number): Binding => ({
    id: `stall.${id}.${index}`,
    label: labelOf(index),
    usualCode,
  });
  const [first = '', ...rest] = codes;
  return [bind(first, 0), ...rest.map((code, index) => bind(code, index + 1))];
}

/** They lie on the keyboard as the stall does: customers, two rows of moulds, then the fillings. */
export const KEYS = {
  customer: row('customer', ['Digit1', 'Digit2', 'Digit3', 'Digit4'], (index) => words.customerNumber(index + 1)),
  mould: row(
    'mould',
    [...'QWERASDF'].map((letter) => `Key${letter}`),
    (index) => words.mouldNumber(index + 1),
  ),
  filling: row('filling', ['KeyZ', 'KeyX', 'KeyC'], (index) => words.fillings[cycle(FILLINGS, index)]),
  bag: row('bag', ['Backspace'], () => words.binShort),
} as const;
