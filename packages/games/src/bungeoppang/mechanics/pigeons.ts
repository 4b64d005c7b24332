// Now and then a pigeon in a coat takes a place at the counter. It eats all that it is handed, and never pays.
import { createStream, type RandomStream, randomBetween } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import { type Customer, isWaiting } from '../stall.ts';
import { type CounterFigures, fullPatience } from './counter.ts';

export interface PigeonFigures extends CounterFigures {
  readonly pigeons: {
    /** Which arrival is the first, and how many customers come between two. */
    readonly first: number;
    readonly fewestBetween: number;
    readonly mostBetween: number;
    readonly staysFor: number;
  };
}

export interface PigeonPiece {
  /** The arrival that will be the next, and the step at which the one at the counter gives up. */
  readonly pigeon: { serial: number; leavesAt: number };
  readonly pigeonStream: RandomStream;
}

export interface PigeonEvents {
  'pigeon-cooed': [place: number];
  'pigeon-left': [place: number];
}

const NAME = 'pigeons';
/** More than can be cooked while it stays, so its order is never completed. */
const APPETITE = 99;

export const pigeons: Mechanic<PigeonFigures, PigeonPiece, PigeonEvents> = {
  name: NAME,
  needs: ['counter'],
  piece: (seed) => ({ pigeon: { serial: 0, leavesAt: 0 }, pigeonStream: createStream(seed, NAME) }),

  start({ pigeon, rules }) {
    pigeon.serial = rules.pigeons.first;
  },

  welcome({ pigeon, pigeonStream, rules, step }, customer) {
    // One at a time.
    if (customer.serial < pigeon.serial || step <= pigeon.leavesAt) return;
    const { fewestBetween, mostBetween, staysFor } = rules.pigeons;
    customer.kind = NAME;
    customer.ordered = APPETITE;
    // Its patience is kept here, so that the counter never counts it as a customer lost.
    customer.haste = 0;
    pigeon.serial = customer.serial + 1 + randomBetween(pigeonStream, fewestBetween, mostBetween);
    pigeon.leavesAt = step + staysFor;
  },

  asked({ customers }, customer, emit) {
    if (isPigeon(customer)) emit('pigeon-cooed', customers.indexOf(customer));
  },

  step({ customers, pigeon, rules, step }, emit) {
    if (step > pigeon.leavesAt) return;
    const bird = customers.find(isPigeon) as Customer;
    bird.patience = Math.floor((fullPatience(rules) * (pigeon.leavesAt - step)) / rules.pigeons.staysFor);
    if (step < pigeon.leavesAt) return;
    bird.status = 'left';
    emit('pigeon-left', customers.indexOf(bird));
  },

  invariants: ({ customers, pigeon, step }) => ({
    'one pigeon waits until its time is up': customers.filter(isPigeon).length === Number(step < pigeon.leavesAt),
  }),
  advice: { shuns: NAME },
};

function isPigeon(customer: Customer): boolean {
  return customer.kind === NAME && isWaiting(customer);
}
