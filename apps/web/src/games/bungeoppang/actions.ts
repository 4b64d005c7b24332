import { FILLINGS } from '@out-of-order/games/bungeoppang';
import type { RemappableAction } from '../../input/actions.ts';
import { cycle } from '../../stage/maths.ts';
import { words } from './words.ts';

function row(
  kind: string,
  keys: readonly string[],
  labelOf: (index: number) => string,
  buttons: readonly string[] = [],
): RemappableAction[] {
  return keys.map((usualKey, index) => ({
    name: `stall.${kind}.${index}`,
    codes: buttons.slice(index, index + 1),
    usualKey,
    label: () => labelOf(index),
  }));
}

/** Their keys lie on the keyboard as the stall does: customers, two rows of moulds, then the fillings. */
export const ACTIONS = {
  customer: row('customer', ['Digit1', 'Digit2', 'Digit3', 'Digit4'], (index) => words.customerNumber(index + 1)),
  mould: row(
    'mould',
    [...'QWERASDF'].map((letter) => `Key${letter}`),
    (index) => words.mouldNumber(index + 1),
  ),
  filling: row('filling', ['KeyZ', 'KeyX', 'KeyC'], (index) => words.fillings[cycle(FILLINGS, index)], [
    'PadWest',
    'PadNorth',
    'PadEast',
  ]),
} as const;

export const THROW_AWAY: RemappableAction = {
  name: 'stall.bag.0',
  codes: ['PadShoulder'],
  usualKey: 'Backspace',
  label: () => words.binShort,
};
