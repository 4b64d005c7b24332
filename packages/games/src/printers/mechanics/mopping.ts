// A round patch is mopped. Whoever steps on it slides on the way that they were going.
import { randomItem } from '@out-of-order/engine';
import { centreX, centreZ, type Floor, isInside, isShorterThan } from '../floor.ts';
import { NONE } from '../inputs.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Office, Player } from '../office.ts';
import {
  type HappeningEvents,
  type HappeningFigures,
  type HappeningPiece,
  happenings,
  isJustAnnounced,
  isUnderWay,
  sleepIfOver,
} from './happenings.ts';

export interface MoppingFigures {
  readonly mopping: {
    readonly patchRadius: number;
    readonly slidingSpeed: number;
    /** A slide ends when the player makes less than this share of their speed, as they do against a wall. */
    readonly stopsBelowPercent: number;
  };
}

export interface MoppingEvents {
  slipped: [seat: number];
}

const name = 'mopping';
const isOnWetFloor = (player: Player): boolean => player.isOnWetFloor;

export const mopping: Mechanic<
  MoppingFigures & HappeningFigures,
  unknown,
  MoppingEvents & HappeningEvents,
  HappeningPiece
> = {
  name,
  needs: [happenings.name],

  floorProblems: (rules, floor) =>
    hasRoomSomewhere(floor, rules.mopping.patchRadius) ? [] : ['The floor is too narrow for a mopped patch.'],

  steer({ happening, rules }, player, _input, emit) {
    const { stride } = player;
    const isWet =
      isUnderWay(happening, name) &&
      isShorterThan(player.x - happening.x, player.z - happening.z, rules.mopping.patchRadius);
    if (isWet && !player.isOnWetFloor) emit('slipped', player.seat);
    if (isWet && player.isSliding) stride.direction = player.facing;
    player.isOnWetFloor = isWet;
    player.isSliding = isWet && stride.direction !== NONE;
    if (player.isSliding) stride.speed = rules.mopping.slidingSpeed;
  },

  moved({ rules }, player, fromX, fromZ) {
    if (!player.isSliding) return;
    const leastHeadway = ((player.stride.speed * rules.mopping.stopsBelowPercent) / 100) | 0;
    if (isShorterThan(fromX - player.x, fromZ - player.z, leastHeadway)) player.isSliding = false;
  },

  step(state) {
    if (isJustAnnounced(state, name)) placePatch(state);
    if (!isUnderWay(state.happening, name) && !state.players.some(isOnWetFloor)) sleepIfOver(state, name);
  },
};

function placePatch({ floor, rules, happening, happeningStream }: Office<MoppingFigures> & HappeningPiece): void {
  const radius = rules.mopping.patchRadius;
  let tile = randomItem(happeningStream, floor.freeTiles);
  if (hasRoomSomewhere(floor, radius)) {
    while (!hasRoom(floor, tile, radius)) tile = randomItem(happeningStream, floor.freeTiles);
  }
  happening.x = centreX(floor, tile);
  happening.z = centreZ(floor, tile);
}

function hasRoomSomewhere(floor: Floor, radius: number): boolean {
  return floor.freeTiles.some((tile) => hasRoom(floor, tile, radius));
}

/** Whether the corners of the square round a patch are within the outline. */
function hasRoom(floor: Floor, tile: number, radius: number): boolean {
  const left = centreX(floor, tile) - radius;
  const back = centreZ(floor, tile) - radius;
  const right = left + 2 * radius - 1;
  const front = back + 2 * radius - 1;
  return (
    isInside(floor, left, back) &&
    isInside(floor, right, back) &&
    isInside(floor, left, front) &&
    isInside(floor, right, front)
  );
}
