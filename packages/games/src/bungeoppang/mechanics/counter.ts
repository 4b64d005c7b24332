// Customers come to the counter, wait for their order for as long as their patience lasts, and pay for it.
import { type EmitOf, randomBetween, randomItem } from '@out-of-order/engine';
import type { Mechanic, Mechanics } from '../mechanic.ts';
import { CLICK, type Customer, hasWon, isWaiting, NO_HABITS, PLAIN_KIND, type Stall } from '../stall.ts';

export interface CounterFigures {
  /** For each bread of a completed order. The tip shrinks with the customer's patience. */
  readonly prices: { readonly bread: number; readonly perfect: number; readonly tip: number };
  readonly customers: {
    readonly smallestOrder: number;
    readonly largestOrder: number;
    /** The first customer's is small, which is all that a newcomer needs to learn on. */
    readonly largestFirstOrder: number;
    /** How long they would wait if every step drained their patience as the first does. */
    readonly patience: number;
    /** What a step drains rises evenly from the first of the day to the last. Both are large, so that it is smooth. */
    readonly firstDrain: number;
    readonly lastDrain: number;
    /** The gap between arrivals shrinks from the longest to the shortest as the score rises to `busiestAt`. */
    readonly longestGap: number;
    readonly shortestGap: number;
    readonly busiestAt: number;
    readonly jitterPercent: number;
    readonly emptyForAtMost: number;
  };
}

export interface CounterEvents {
  'customer-arrived': [place: number, quantity: number];
  'bread-handed': [place: number, bagPlace: number];
  /** One for each bread of a completed order, and one `perfect-sold` for each that was perfect. */
  'bread-sold': [place: number];
  'perfect-sold': [place: number];
  'order-completed': [place: number, points: number];
  'customer-lost': [place: number];
  'nothing-to-serve': [place: number];
  'nobody-there': [place: number];
  'target-reached': [];
}

type State = Stall<CounterFigures>;
type Emit = EmitOf<CounterEvents>;

export const counter: Mechanic<CounterFigures, unknown, CounterEvents> = {
  name: 'counter',
  clickables: [{ first: CLICK.customer, count: ({ customers }) => customers.length, click: clickCustomer }],
  step: stepCounter,

  invariants({ customers }) {
    const waiting = customers.filter(isWaiting);
    return {
      'whoever waits wants something': waiting.every(({ quantity, ordered }) => quantity >= 1 && quantity <= ordered),
      'whoever waits has patience': waiting.every(({ patience }) => patience > 0),
    };
  },
};

/** From 1 on arrival down to 0. For display. */
export function patienceShare(rules: CounterFigures, { patience }: Customer): number {
  return patience / fullPatience(rules);
}

export function fullPatience({ customers }: CounterFigures): number {
  return customers.patience * customers.firstDrain;
}

function stepCounter(state: State, emit: Emit, others: Mechanics): void {
  const { customers, rules, step } = state;
  const { firstDrain, lastDrain } = rules.customers;
  const drain = firstDrain + Math.floor(((lastDrain - firstDrain) * step) / rules.length);
  let free: Customer | undefined;
  for (let index = 0; index < customers.length; index++) {
    const customer = customers[index] as Customer;
    if (isWaiting(customer)) {
      customer.patience -= drain * customer.haste;
      if (customer.patience > 0) continue;
      dismiss(state, customer, 'left');
      emit('customer-lost', index);
      others.blundered(state, emit);
    }
    free ??= customer;
  }
  if (free && step >= state.nextArrivalAt) welcome(state, free, emit, others);
}

/** Hands over the bread that matches, the perfect ones first. */
function clickCustomer(state: State, index: number, emit: Emit, others: Mechanics): void {
  const customer = state.customers[index];
  if (!customer || !isWaiting(customer)) {
    emit('nobody-there', index);
    return;
  }
  const wanted = customer.quantity;
  handOver(state, customer, true, emit);
  if (!customer.takesOnlyPerfect) handOver(state, customer, false, emit);
  if (customer.quantity === wanted) emit('nothing-to-serve', index);
  if (customer.quantity === 0) takePayment(state, customer, emit, others);
  else others.asked(state, customer, emit);
}

function handOver({ bag, customers }: State, customer: Customer, isPerfect: boolean, emit: Emit): void {
  for (const place of bag) {
    if (customer.quantity === 0 || place.filling !== customer.filling || place.isPerfect !== isPerfect) continue;
    place.filling = undefined;
    customer.quantity--;
    customer.perfectReceived += Number(isPerfect);
    emit('bread-handed', customers.indexOf(customer), bag.indexOf(place));
  }
}

function takePayment(state: State, customer: Customer, emit: Emit, others: Mechanics): void {
  const { bread, perfect, tip } = state.rules.prices;
  const { ordered, perfectReceived, patience } = customer;
  const index = state.customers.indexOf(customer);
  const tipEach = Math.floor((tip * customer.tipTimes * patience) / fullPatience(state.rules));
  const price = ordered * (bread + tipEach) + perfectReceived * perfect;
  const points = Math.floor((price * others.payPercent(state)) / 100);
  const hadWon = hasWon(state);

  state.score += points;
  dismiss(state, customer, 'served');
  for (let sold = 0; sold < ordered; sold++) emit('bread-sold', index);
  for (let sold = 0; sold < perfectReceived; sold++) emit('perfect-sold', index);
  emit('order-completed', index, points);
  others.served(state, emit);
  if (!hadWon && hasWon(state)) emit('target-reached');
}

function dismiss(state: State, customer: Customer, status: Customer['status']): void {
  customer.status = status;
  if (state.customers.some(isWaiting)) return;
  state.nextArrivalAt = Math.min(state.nextArrivalAt, state.step + state.rules.customers.emptyForAtMost);
}

function welcome(state: State, customer: Customer, emit: Emit, others: Mechanics): void {
  const { rules, orderStream } = state;
  const { smallestOrder, largestOrder, largestFirstOrder } = rules.customers;
  customer.status = 'waiting';
  customer.serial = ++state.arrivals;
  customer.kind = PLAIN_KIND;
  customer.haste = NO_HABITS.haste;
  customer.tipTimes = NO_HABITS.tipTimes;
  customer.takesOnlyPerfect = NO_HABITS.takesOnlyPerfect;
  customer.filling = randomItem(orderStream, rules.fillings);
  customer.ordered = randomBetween(
    orderStream,
    smallestOrder,
    customer.serial === 1 ? largestFirstOrder : largestOrder,
  );
  customer.perfectReceived = 0;
  customer.patience = fullPatience(rules);
  others.welcome(state, customer);
  customer.quantity = customer.ordered;
  state.nextArrivalAt = state.step + drawGap(state);
  emit('customer-arrived', state.customers.indexOf(customer), customer.ordered);
}

function drawGap({ rules, score, arrivalStream }: State): number {
  const { longestGap, shortestGap, busiestAt, jitterPercent } = rules.customers;
  const mean = longestGap - Math.floor(((longestGap - shortestGap) * Math.min(score, busiestAt)) / busiestAt);
  const jitter = Math.floor((mean * jitterPercent) / 100);
  return randomBetween(arrivalStream, mean - jitter, mean + jitter);
}
