import { type Bot, cheapest } from '@out-of-order/engine';
import { TILE } from '../floor.ts';
import { NONE } from '../inputs.ts';
import type { Office } from '../office.ts';
import type { TileRoute } from './floor-map.ts';
import { type Job, ShiftPlanner, type ShiftSeating } from './shift-planner.ts';
import { isBurstWorthIt, STEPS_PER_DECISION } from './steer.ts';

/** A boost is worth this much of a detour. */
const BOOST_DETOUR = 4 * TILE;
/** The job in hand is kept unless another is better by this much. */
const RESOLVE = TILE;
/** How much the job after the next one counts. */
const FORESIGHT = 0.5;

export interface ShiftExpert extends Bot {
  /** Whether its last decision found nothing to fix, to fetch or to see to. */
  isIdle: boolean;
}

/** Plans two jobs ahead, sets off on a sputter, dodges, and waits at its start with a wrench. */
export function createShiftExpert(state: Office, seating: ShiftSeating): ShiftExpert {
  const planner = new ShiftPlanner(state, seating);
  const { player } = planner;
  const { speed } = state.rules.player;
  const home = { x: player.x, z: player.z, isStoodOn: true };
  let held = NONE;
  /** A person's burst is a press of its own, and goes the way that they face. So it follows a step in that direction. */
  let burstInput: number | undefined;
  let chosen: Job | undefined;

  function costOf(job: Job, jobs: readonly Job[]): number {
    const walk = Math.max(planner.routeTo(job, planner.held).distanceFrom(player), job.readyIn * speed);
    const stillHeld = job.needs ? undefined : planner.held;
    const onward = jobs
      .filter((other) => other !== job)
      .map((other) => planner.costAfter(job, planner.routeTo(other, stillHeld)) - other.worth * speed)
      .filter(Number.isFinite);
    const isInHand = job.x === chosen?.x && job.z === chosen.z;
    return (
      walk - job.worth * speed + FORESIGHT * (onward.length > 0 ? Math.min(...onward) : 0) - (isInHand ? RESOLVE : 0)
    );
  }

  function chooseRoute(): TileRoute {
    const jobs = planner.look();
    chosen = cheapest(jobs, (job) => costOf(job, jobs));
    expert.isIdle = !chosen && planner.held !== undefined;
    const errand = chosen ?? { ...home, ...(!planner.held && { needs: 'wrench' as const }) };
    const route = planner.routeTo(errand, planner.held);
    const boosts = planner.boosts();
    if (boosts.length === 0) return route;
    const detour = planner.routeVia(boosts, errand);
    return detour.distanceFrom(player) < route.distanceFrom(player) + BOOST_DETOUR ? detour : route;
  }

  function decide(): number {
    if (state.step % STEPS_PER_DECISION !== 0) {
      const input = burstInput ?? held;
      burstInput = undefined;
      return input;
    }
    const route = chooseRoute();
    const threats = planner.threats();
    held = planner.steer(route, held, threats);
    if (expert.isIdle) return held;
    burstInput = planner.bursts().find((each) => isBurstWorthIt(state, player, { route }, held, each, threats))?.input;
    return held;
  }

  const expert: ShiftExpert = Object.assign(decide, { isIdle: false });
  return expert;
}
