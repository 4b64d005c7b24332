import { cheapest } from '@out-of-order/engine';
import { isWithin, type Point, TILE } from '../floor.ts';
import { headingOf, MOVES, NONE } from '../inputs.ts';
import type { Burst } from '../mechanic.ts';
import { coast, type Walker, walk } from '../movement.ts';
import { type Office, type Player, playerSpeed, touches } from '../office.ts';
import type { Errand } from './briefing.ts';
import type { Route } from './route.ts';

/** Bots keep a key down this many steps, as fingers would. */
export const STEPS_PER_DECISION = 4;

const CHOICES = [NONE, ...MOVES];
const FORESIGHT = 18;
const NOTICE_RANGE = 3 * TILE;
const SAFETY_MARGIN = TILE / 5;
const COST_OF_A_HIT = 2 * TILE;
/** A little stubbornness stops a bot from zigzagging between two equally good keys. */
const COST_OF_A_TURN = TILE / 100;
/** A burst that gains less than this share of its length is saved for a straighter stretch. */
const LEAST_GAIN = 0.75;

/** The input that gets nearest to the errand by the next decision, without running into any of `threats`. */
export function steer(
  state: Office,
  player: Player,
  errand: Errand,
  held: number,
  threats: readonly Walker[] = [],
): number {
  const remaining: Remaining = (body) =>
    touches(body, errand.place, state.rules) ? 0 : TILE / 8 + errand.route.distanceFrom(body);
  return steerBy(state, player, remaining, held, threats);
}

/** How far a body still has to go from where it stands. */
export type Remaining = (body: Readonly<Point>) => number;

export function steerBy(
  state: Office,
  player: Player,
  remaining: Remaining,
  held: number,
  threats: readonly Walker[],
  carry?: (body: Point) => void,
): number {
  const forecasts = threats
    .filter((walker) => walker.status === 'running' && isWithin(player, walker.x, walker.z, noticeRange(state, walker)))
    .map((walker) => forecast(state, walker));
  const choice = cheapest(
    CHOICES,
    (input) => costOf(state, player, remaining, input, forecasts, carry) + (input === held ? 0 : COST_OF_A_TURN),
  );
  return choice ?? NONE;
}

/** Whether a burst in the direction of `input` would make good ground, and end up in nobody. */
export function isBurstWorthIt(
  { floor, rules }: Office,
  player: Player,
  { route }: { readonly route: Pick<Route, 'distanceFrom'> },
  input: number,
  { speed, lasts }: Burst,
  threats: readonly Walker[],
): boolean {
  const heading = headingOf(input);
  if (!heading) return false;
  const body = { x: player.x, z: player.z };
  for (let step = 0; step < lasts; step++) {
    walk(body, heading, speed, floor, rules);
    if (threats.some(({ status, x, z }) => status === 'running' && isWithin(body, x, z, TILE))) return false;
  }
  return route.distanceFrom(player) - route.distanceFrom(body) >= LEAST_GAIN * speed * lasts;
}

/** Something faster than the player has to be seen sooner. */
function noticeRange({ rules }: Office, { velocityX, velocityZ }: Walker): number {
  return Math.max(Math.abs(velocityX), Math.abs(velocityZ)) > rules.player.speed ? 2 * NOTICE_RANGE : NOTICE_RANGE;
}

/** Where a walker would go if it never turned. A bot sees no more than a person does. */
function forecast(state: Office, walker: Walker): Point[] {
  const copy = { ...walker };
  return Array.from({ length: FORESIGHT }, () => {
    coast(state.floor, state.rules.bodyRadius, copy);
    return { x: copy.x, z: copy.z };
  });
}

function costOf(
  state: Office,
  player: Player,
  remaining: Remaining,
  input: number,
  forecasts: readonly Point[][],
  carry: ((body: Point) => void) | undefined,
): number {
  const { floor, rules } = state;
  const heading = headingOf(input);
  const speed = playerSpeed(rules, player);
  const body = { x: player.x, z: player.z };
  const steps = forecasts.length > 0 ? FORESIGHT : STEPS_PER_DECISION;
  let distance = 0;
  let danger = 0;
  for (let step = 0; step < steps; step++) {
    if (heading) walk(body, heading, speed, floor, rules);
    carry?.(body);
    if (step === STEPS_PER_DECISION - 1) distance = remaining(body);
    for (const path of forecasts) {
      const walker = path[step];
      if (!walker || !isWithin(body, walker.x, walker.z, 2 * rules.bodyRadius + SAFETY_MARGIN)) continue;
      const soon = (FORESIGHT - step) / FORESIGHT;
      const squarely = isWithin(body, walker.x, walker.z, 2 * rules.bodyRadius) ? 1 : 0.1;
      danger += COST_OF_A_HIT * soon * squarely;
    }
  }
  return distance + danger;
}
