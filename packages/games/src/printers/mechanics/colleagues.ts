// What managers, mail carts and report writers share: they are marked, come in, are solid, and leave again.
// Each kind is a mechanic of its own, listed after this one, which supplies only a `Behaviour`.
import { createStream, type EmitOf, type RandomStream, randomItem } from '@out-of-order/engine';
import { centreX, centreZ, isShorterThan } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { coast, isOnFreeFloor, LONGEST_STRIDE, type Walker } from '../movement.ts';
import { type Office, type Player, playerWithin, sleep, wake } from '../office.ts';
import { type DrillPiece, evacuate } from './fire-drill.ts';

export interface Schedule {
  readonly firstAt: number;
  readonly markedFor: number;
  readonly awayFor: number;
  readonly speed: number;
  /** The least distance from any player at which they are marked. */
  readonly clearance: number;
}

export interface Colleague<Kind extends string = string> extends Walker {
  readonly kind: Kind;
  /** Whether they are chasing a player. Released programs know it by this name. */
  isKeen: boolean;
  /** The printer that they are making for, if they are. */
  printer: number;
}

export interface ColleaguePiece<Kind extends string = string> {
  readonly colleagues: Colleague<Kind>[];
  readonly colleagueStream: RandomStream;
}

export interface ColleagueEvents {
  'colleague-announced': [colleague: number];
  'colleague-arrived': [colleague: number];
  'colleague-left': [colleague: number];
}

export interface Behaviour<State, Events> {
  /** Chooses where they will come in, and says whether there is such a place. */
  plan(state: State, colleague: Colleague): boolean;
  /** Sets their velocity for this step, and does whatever they came to do. Says whether they stay. */
  act(state: State, colleague: Colleague, emit: EmitOf<Events>): boolean;
  /** They are touching a player. Says whether they stay. */
  meet(state: State, colleague: Colleague, player: Player, emit: EmitOf<Events>): boolean;
}

export const colleagues: Mechanic<unknown, ColleaguePiece, ColleagueEvents> = {
  name: 'colleagues',
  start: (_state, seed) => ({ colleagues: [], colleagueStream: createStream(seed, 'colleagues') }),

  // Only a move that goes further into somebody is blocked, so a player can always step away.
  blocks(state, player, fromX, fromZ) {
    const { colleagues: all, players } = state;
    const width = 2 * state.rules.bodyRadius;
    let isAnyNear = false;
    for (let index = 0; index < all.length; index++) {
      const { status, x, z } = all[index] as Colleague;
      if (status !== 'running' || !playerWithin(players, x, z, width + LONGEST_STRIDE)) continue;
      isAnyNear = true;
      if (!isShorterThan(x - player.x, z - player.z, width)) continue;
      if ((player.x - fromX) * (x - fromX) + (player.z - fromZ) * (z - fromZ) > 0) return true;
    }
    // A colleague who arrives, or comes within a stride of a player, wakes it again.
    if (!isAnyNear) sleep(state, colleagues.name);
    return false;
  },

  invariants: (state) => ({
    'colleagues are on free floor': state.colleagues.every(
      (each) => each.status === 'away' || isOnFreeFloor(state, each),
    ),
  }),

  advice: { threats: (state) => state.colleagues.filter(({ isKeen }) => isKeen) },
};

export function hire(state: ColleaguePiece, kind: string, { firstAt }: Schedule): Colleague {
  const colleague: Colleague = {
    x: 0,
    z: 0,
    status: 'away',
    timer: firstAt,
    velocityX: 0,
    velocityZ: 0,
    kind,
    isKeen: false,
    printer: 0,
  };
  state.colleagues.push(colleague);
  return colleague;
}

export function stepColleague<State extends Office & ColleaguePiece & Partial<DrillPiece>, Events>(
  state: State,
  colleague: Colleague,
  schedule: Schedule,
  behaviour: Behaviour<State, Events>,
  emit: EmitOf<Events> & EmitOf<ColleagueEvents>,
): void {
  if (colleague.timer > 0) colleague.timer--;
  if (colleague.status === 'running') {
    if (work(state, colleague, behaviour, emit)) return;
    colleague.status = 'away';
    colleague.timer = schedule.awayFor;
    colleague.isKeen = false;
    emit('colleague-left', state.colleagues.indexOf(colleague));
  } else if (colleague.timer > 0 || state.drill?.isOn) {
    return;
  } else if (colleague.status === 'marked') {
    colleague.status = 'running';
    wake(state, colleagues.name);
    emit('colleague-arrived', state.colleagues.indexOf(colleague));
  } else if (behaviour.plan(state, colleague)) {
    colleague.status = 'marked';
    colleague.timer = schedule.markedFor;
    emit('colleague-announced', state.colleagues.indexOf(colleague));
  }
}

/** Says whether they stay. */
function work<State extends Office & Partial<DrillPiece>, Events>(
  state: State,
  colleague: Colleague,
  behaviour: Behaviour<State, Events>,
  emit: EmitOf<Events>,
): boolean {
  const { players, rules, drill } = state;
  if (drill?.isOn) colleague.isKeen = false;
  if (!(drill?.isOn ? evacuate(state, drill, colleague) : behaviour.act(state, colleague, emit))) return false;
  const { x, z, velocityX, velocityZ } = colleague;
  const reach = 2 * rules.bodyRadius + rules.reach;
  // Most of the time no player is near enough to be met now, or to walk into them in the next step.
  if (playerWithin(players, x, z, reach + LONGEST_STRIDE + Math.abs(velocityX) + Math.abs(velocityZ))) {
    wake(state, colleagues.name);
    const player = playerWithin(players, x, z, reach);
    if (player && !behaviour.meet(state, colleague, player, emit)) return false;
    if (player) turnAwayFrom(player, colleague);
  }
  coast(state.floor, rules.bodyRadius, colleague);
  return true;
}

/** Nobody walks through a player: they turn round instead. */
function turnAwayFrom(player: Player, colleague: Colleague): void {
  if ((player.x - colleague.x) * colleague.velocityX + (player.z - colleague.z) * colleague.velocityZ <= 0) return;
  colleague.velocityX = 0 - colleague.velocityX;
  colleague.velocityZ = 0 - colleague.velocityZ;
}

/** Puts them on any free tile, and says whether it is clear of the players. */
export function placeAtRandom(state: Office & ColleaguePiece, colleague: Colleague, { clearance }: Schedule): boolean {
  const { floor } = state;
  const tile = randomItem(state.colleagueStream, floor.freeTiles);
  colleague.x = centreX(floor, tile);
  colleague.z = centreZ(floor, tile);
  return !playerWithin(state.players, colleague.x, colleague.z, clearance);
}
