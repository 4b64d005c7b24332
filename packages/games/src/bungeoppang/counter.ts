import type { Emit } from '@out-of-order/engine';
import { randomBetween, randomItem } from '@out-of-order/engine';
import type { CustomerKind } from './regulars.ts';
import { HABITS } from './regulars.ts';
import type { Rules } from './rules.ts';
import { FILLINGS } from './rules.ts';
import type { Customer, StallEvent, StallState } from './state.ts';
import { hasWon } from './state.ts';
import { breakStreak, extendStreak, payPercent } from './streak.ts';

/** What a step takes from a customer's patience at the start. It is large, so that the rate can rise smoothly. */
const FIRST_DRAIN = 100;

export function isWaiting({ status }: Customer): boolean {
  return status === 'waiting';
}

function isGone(customer: Customer): boolean {
  return !isWaiting(customer);
}

/** From 1 on arrival down to 0. For display. */
export function patienceShare(rules: Rules, { patience }: Customer): number {
  return patience / fullPatience(rules);
}

function fullPatience({ customers }: Rules): number {
  return customers.patience * FIRST_DRAIN;
}

export function stepCounter(state: StallState, emit: Emit<StallEvent>): void {
  const { customers, rules, step } = state;
  const drain = FIRST_DRAIN + Math.floor((FIRST_DRAIN * step) / rules.length);
  for (const customer of customers) {
    if (!isWaiting(customer)) continue;
    customer.patience -= drain * HABITS[customer.kind].haste;
    if (customer.patience > 0) continue;
    dismiss(state, customer, 'left');
    emit('customer-lost', customers.indexOf(customer));
    breakStreak(state, emit);
  }

  const place = step >= state.nextArrivalAt ? customers.find(isGone) : undefined;
  if (place) welcome(state, place, emit);
}

/** Hands over the bread that matches, the perfect ones first. */
export function clickCustomer(state: StallState, index: number, emit: Emit<StallEvent>): void {
  const customer = state.customers[index];
  if (!customer || !isWaiting(customer)) {
    emit('nobody-there', index);
    return;
  }
  const wanted = customer.quantity;
  handOver(state, customer, true, emit);
  if (!HABITS[customer.kind].takesOnlyPerfect) handOver(state, customer, false, emit);
  if (customer.quantity === wanted) emit('nothing-to-serve', index);
  else if (customer.quantity === 0) takePayment(state, customer, emit);
}

function handOver(
  { bag, customers }: StallState,
  customer: Customer,
  isPerfect: boolean,
  emit: Emit<StallEvent>,
): void {
  for (const place of bag) {
    if (customer.quantity === 0 || place.filling !== customer.filling || place.isPerfect !== isPerfect) continue;
    place.filling = undefined;
    customer.quantity--;
    customer.perfectReceived += Number(isPerfect);
    emit('bread-handed', customers.indexOf(customer), bag.indexOf(place));
  }
}

function takePayment(state: StallState, customer: Customer, emit: Emit<StallEvent>): void {
  const { bread, perfect, tip } = state.rules.prices;
  const { ordered, perfectReceived, patience } = customer;
  const index = state.customers.indexOf(customer);
  const tipEach = Math.floor((tip * HABITS[customer.kind].tipTimes * patience) / fullPatience(state.rules));
  const points = Math.floor(((ordered * (bread + tipEach) + perfectReceived * perfect) * payPercent(state)) / 100);
  const hadWon = hasWon(state);

  state.score += points;
  dismiss(state, customer, 'served');
  for (let sold = 0; sold < ordered; sold++) emit('bread-sold', index);
  for (let sold = 0; sold < perfectReceived; sold++) emit('perfect-sold', index);
  emit('order-completed', index, points);
  extendStreak(state, emit);
  if (!hadWon && hasWon(state)) emit('target-reached');
}

function dismiss(state: StallState, customer: Customer, status: Customer['status']): void {
  customer.status = status;
  if (state.customers.some(isWaiting)) return;
  state.nextArrivalAt = Math.min(state.nextArrivalAt, state.step + state.rules.customers.emptyForAtMost);
}

function welcome(state: StallState, customer: Customer, emit: Emit<StallEvent>): void {
  const { rules, orderStream } = state;
  customer.status = 'waiting';
  customer.serial = ++state.arrivals;
  customer.kind = drawKind(state);
  customer.filling = randomItem(orderStream, FILLINGS);
  // The first order is a single bread, which is all that a newcomer needs to learn on.
  customer.ordered = randomBetween(orderStream, 1, customer.serial === 1 ? 1 : rules.customers.largestOrder);
  customer.ordered += HABITS[customer.kind].extraOrder;
  customer.quantity = customer.ordered;
  customer.perfectReceived = 0;
  customer.patience = fullPatience(rules);
  state.nextArrivalAt = state.step + drawGap(state);
  emit('customer-arrived', state.customers.indexOf(customer), customer.ordered);
}

function drawKind({ week, visitorStream, arrivals }: StallState): CustomerKind {
  if (!week || arrivals === 1) return 'colleague';
  const kind = randomItem(visitorStream, week.rules.visitors);
  return week.day >= HABITS[kind].firstDay ? kind : 'colleague';
}

function drawGap({ rules, score, arrivalStream }: StallState): number {
  const { longestGap, shortestGap, busiestAt, jitterPercent } = rules.customers;
  const mean = longestGap - Math.floor(((longestGap - shortestGap) * Math.min(score, busiestAt)) / busiestAt);
  const jitter = Math.floor((mean * jitterPercent) / 100);
  return randomBetween(arrivalStream, mean - jitter, mean + jitter);
}
