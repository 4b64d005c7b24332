// The faults that a run can show. Each is priced in the steps that it wasted while there was work to do,
// and the dearest is the one that the player is told of.
import { cheapest, STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { Point, PrintersEvent } from '@out-of-order/games/printers';
import type { Diagnosis } from '../../../play/diagnosis.ts';
import { type Moment, type Story, type Stretch, stretchesOf } from './moments.ts';
import { words } from './words.ts';

export interface Finding extends Diagnosis {
  readonly cost: number;
}

const WORTH_TELLING = seconds(0.75);
/** A way round the desks and the interns is about this much longer than a straight line. */
const WINDING = 1.3;
/** The nearest is not always the best, so going this much further is no fault. */
const FAIR_DETOUR = seconds(2);
/** Time enough to fetch a wrench and carry it across the floor. */
export const ONE_ERRAND = seconds(7);
/** A dash needs a straight run, which there is about this often. */
const ROOM_TO_DASH = 0.5;

const isPressing = ({ broken }: Moment): boolean => broken.length > 0;
const busyIn = (moments: readonly Moment[]): number => moments.filter(({ isBusy }) => isBusy).length;
const inSeconds = (steps: number): number => Math.max(1, Math.round(steps / STEPS_PER_SECOND));

/** Of equally great items, the first. */
function greatest<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Item | undefined {
  return cheapest(items, (item) => -sizeOf(item));
}

/** A fault that adds up over a run. It is shown where it was worst. */
function inAll(stretches: readonly Stretch[], share: number, say: (seconds: number) => string): Finding[] {
  const worst = greatest(stretches, busyIn);
  const all = stretches.flat();
  return worst ? [{ cost: busyIn(all) * share, step: worst[0].step, text: say(inSeconds(all.length)) }] : [];
}

function countOf({ moments }: Story, event: PrintersEvent): number {
  return moments.flatMap(({ events }) => events).filter((each) => each === event).length;
}

function goingNowhere({ moments }: Story): Finding[] {
  const stops = moments.filter((moment) => isPressing(moment) && !moment.hasMoved && !moment.isHeld);
  return [
    ...inAll(
      stretchesOf(stops, ({ isSteering }) => !isSteering),
      1,
      words.stoodStill,
    ),
    ...inAll(
      stretchesOf(stops, ({ isSteering }) => isSteering),
      1,
      words.stuck,
    ),
  ];
}

function meetingInterns(story: Story): Finding[] {
  const { speed, slowedSpeed } = story.office.rules.player;
  const slowdowns = stretchesOf(story.moments, ({ isSlowed }) => isSlowed).filter((stretch) =>
    stretch.some(({ events }) => events.includes('intern-collided')),
  );
  const say = (length: number): string => words.interns(countOf(story, 'intern-collided'), length);
  return inAll(slowdowns, 1 - slowedSpeed / speed, say);
}

function beingHeld(story: Story): Finding[] {
  const holds = stretchesOf(story.moments, ({ isHeld }) => isHeld);
  const heldBy = (event: PrintersEvent, say: (times: number) => string): Finding[] =>
    inAll(
      holds.filter(([{ events }]) => events.includes(event)),
      1,
      () => say(countOf(story, event)),
    );
  return [...heldBy('meeting-called', words.meetings), ...heldBy('cart-hit', words.carts)];
}

function sparingTheDash({ moments, office: { rules } }: Story): Finding[] {
  if (!rules.dash) return [];
  const { speed, lasts, cooldown } = rules.dash;
  const saved = (lasts * (speed / rules.player.speed - 1)) / cooldown;
  const walks = stretchesOf(moments, (moment) => isPressing(moment) && moment.canDash);
  return inAll(walks, saved * ROOM_TO_DASH, words.unusedDash);
}

/** The steps of walking that a stretch took, beyond the way to the nearest of the places that would have ended it. */
function detourIn(stretch: Stretch, goals: readonly Readonly<Point>[], { office }: Story): number {
  const { speed, slowedSpeed } = office.rules.player;
  const walk = stretch.filter((moment) => isPressing(moment) && moment.hasMoved);
  const [from = stretch[0]] = walk;
  const walked = walk.reduce((sum, { isSlowed }) => sum + (isSlowed ? slowedSpeed : speed), 0);
  const shortest = Math.min(...goals.map(({ x, z }) => Math.hypot(x - from.x, z - from.z)));
  return (walked - WINDING * shortest) / speed - FAIR_DETOUR;
}

function runningEmptyHanded(story: Story): Finding[] {
  return stretchesOf(story.moments, ({ hasWrench }) => !hasWrench).map((stretch) => ({
    cost: detourIn(stretch, story.office.cabinets, story),
    step: stretch[0].step,
    text: words.noWrench(inSeconds(stretch.length)),
  }));
}

function carryingAWrenchAbout(story: Story): Finding[] {
  return stretchesOf(story.moments, (moment) => moment.hasWrench && isPressing(moment)).map((stretch) => {
    const goals = story.office.printers.filter((_, index) => stretch[0].broken.includes(index));
    const text = words.unusedWrench(inSeconds(stretch.length));
    return { cost: detourIn(stretch, goals, story), step: stretch[0].step, text };
  });
}

/** Without a fault worth telling, there is none. */
export function dearestOf(faults: readonly Fault[], story: Story): Diagnosis | undefined {
  const dearest = greatest(
    faults.flatMap((find) => find(story)),
    ({ cost }) => cost,
  );
  return dearest && dearest.cost >= WORTH_TELLING ? { text: dearest.text, step: dearest.step } : undefined;
}

export function longestBreakdownIn(story: Story): Stretch | undefined {
  return greatest(breakdownsIn(story), ({ length }) => length);
}

function breakdownsIn({ moments, office }: Story): Stretch[] {
  return office.printers.flatMap((_, index) => stretchesOf(moments, ({ broken }) => broken.includes(index)));
}

/** A printer takes its share of the blame for each step, so one that is lost among many at the end counts for little. */
function leavingOneBroken(story: Story): Finding[] {
  return breakdownsIn(story).map((stretch) => ({
    cost: stretch.reduce((sum, { broken }) => sum + 1 / broken.length, 0) - ONE_ERRAND,
    step: stretch[0].step,
    text: words.leftBroken(inSeconds(stretch.length)),
  }));
}

/** It is a fault only where there was nothing else to do. The whole errand could then have been run beforehand. */
function meetingWavesEmptyHanded({ moments }: Story): Finding[] {
  const isCaughtOut = ({ events, hasWrench }: Moment): boolean => events.includes('wave-began') && !hasWrench;
  const errands = stretchesOf(moments, ({ hasWrench }) => !hasWrench).flatMap((stretch) => {
    const siren = stretch.find((moment) => isCaughtOut(moment) && !isPressing(moment));
    const walk = siren && stretch.filter(({ step, hasMoved }) => step >= siren.step && hasMoved);
    return siren && walk ? [{ step: siren.step, cost: Math.min(ONE_ERRAND, walk.length) }] : [];
  });
  const worst = greatest(errands, ({ cost }) => cost);
  const cost = errands.reduce((sum, errand) => sum + errand.cost, 0);
  return worst ? [{ cost, step: worst.step, text: words.waves(moments.filter(isCaughtOut).length) }] : [];
}

/** It may be carried as far as the nearest shelf, to be swapped. */
function carryingTheWrongItem({ moments }: Story): Finding[] {
  return stretchesOf(moments, (moment) => moment.hasWrongItem && isPressing(moment) && moment.hasMoved).map(
    (stretch) => ({
      cost: stretch.length - ONE_ERRAND / 2,
      step: stretch[0].step,
      text: words.wrongItem(inSeconds(stretch.length)),
    }),
  );
}

export type Fault = (story: Story) => Finding[];

const ANYWHERE: readonly Fault[] = [goingNowhere, meetingInterns, beingHeld, sparingTheDash];

export const FAULTS: readonly Fault[] = [
  ...ANYWHERE,
  runningEmptyHanded,
  carryingAWrenchAbout,
  leavingOneBroken,
  meetingWavesEmptyHanded,
];

/** A shift's ways are seldom straight, so no detour can be judged, and a wrench may be no use in it. */
export const SHIFT_FAULTS: readonly Fault[] = [...ANYWHERE, leavingOneBroken, carryingTheWrongItem];
