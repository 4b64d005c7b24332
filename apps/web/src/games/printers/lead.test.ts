import { Run, seconds } from '@out-of-order/engine';
import { printers } from '@out-of-order/games/printers';
import { expect, test } from 'vitest';
import { lead } from './lead.ts';

test.each(['classic', 'overtime'])('in %s, a lead is in pages, whatever the tray holds', (variant) => {
  const { state } = new Run(printers, { variant, seed: 1 });
  // A broken printer queues a page a second.
  expect(lead(state, { ...state, queue: seconds(72) })).toEqual({ amount: 72, text: '72 pages' });
});
