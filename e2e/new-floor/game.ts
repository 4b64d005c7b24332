import { joinInputs, Run } from '@out-of-order/engine';
import { createExpert, createPrinters, MECHANICS, printers } from '@out-of-order/games/printers';
import { ANNEX } from './annex.ts';
import { conveyor } from './conveyor.ts';

const mechanics = [...MECHANICS, conveyor];

export function gameOf(rules = ANNEX) {
  const variant = { ...printers.variants[0], name: 'annex', seats: 2, hasDaily: false, medals: {}, versions: [rules] };
  return createPrinters([variant], mechanics);
}

export function startRun(seed = 1) {
  return new Run(gameOf(), { variant: 'annex', seed });
}

/** Gives the next input of an expert in each seat. */
export function seatBots(state) {
  const bots = state.players.map(({ seat }) => createExpert(state, { seat, mechanics }));
  return () => joinInputs(bots.map((bot) => bot()));
}
