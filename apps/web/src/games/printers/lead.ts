import { formatSteps } from '@out-of-order/engine';
import { type PrintersState, queuedPages } from '@out-of-order/games/printers';
import type { Lead } from '../../play/ghost.ts';
import { words } from './words.ts';

/** Two who are both still going have the same time, so the shorter queue leads. */
export function lead(own: PrintersState, rival: PrintersState): Lead {
  const steps = own.step - rival.step;
  if (steps > 0) return { amount: steps, text: formatSteps(steps).slice(0, -3) };
  const pages = Math.round(queuedPages(rival) - queuedPages(own));
  return { amount: pages, text: words.pages(Math.abs(pages)) };
}
