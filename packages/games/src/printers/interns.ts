import { type Emit, randomBelow, randomBetween, randomItem } from '@out-of-order/engine';
import { centreX, centreZ, entersTile, fits, isWithin } from './floor.ts';
import { along, COMPASS } from './inputs.ts';
import type { Intern, PrintersEvent, PrintersState } from './state.ts';

export function stepInterns(state: PrintersState, emit: Emit<PrintersEvent>): void {
  const { interns, player } = state;
  const width = 2 * state.rules.bodyRadius;
  // This is the server's hottest loop. An index, and ruling out the far ones first, make it much quicker.
  for (let index = 0; index < interns.length; index++) {
    const intern = interns[index] as Intern;
    intern.timer--;
    if (intern.status === 'running') {
      if (intern.timer === 0) startDash(state, intern);
      if (dash(state, intern)) emit('intern-bounced', index);
      if (Math.abs(intern.x - player.x) < width) collideWithPlayer(state, intern, emit);
    } else if (intern.timer === 0) {
      comeBack(state, intern, emit);
    }
  }
}

/** Settles any collisions that the player has just walked into, and says whether there was one. */
export function walksIntoIntern(state: PrintersState, emit: Emit<PrintersEvent>): boolean {
  const { interns, player } = state;
  const width = 2 * state.rules.bodyRadius;
  let hasCollided = false;
  for (let index = 0; index < interns.length; index++) {
    const intern = interns[index] as Intern;
    if (Math.abs(intern.x - player.x) < width && collideWithPlayer(state, intern, emit)) hasCollided = true;
  }
  return hasCollided;
}

function collideWithPlayer(state: PrintersState, intern: Intern, emit: Emit<PrintersEvent>): boolean {
  const { player, rules } = state;
  if (intern.status !== 'running' || !isWithin(player, intern.x, intern.z, 2 * rules.bodyRadius)) return false;
  intern.status = 'away';
  intern.timer = rules.interns.awayFor;
  player.slowedFor = rules.player.slowedFor;
  emit('intern-collided', state.interns.indexOf(intern));
  return true;
}

/** Moves an intern one step, and says whether it bounced. */
export function dash({ floor, rules }: PrintersState, intern: Intern): boolean {
  const radius = rules.bodyRadius;
  const { x, z, velocityX, velocityZ } = intern;
  const bouncesX = entersTile(x, velocityX, radius) && !fits(floor, x + velocityX, z, radius);
  if (bouncesX) intern.velocityX = 0 - velocityX;
  else intern.x = x + velocityX;
  const bouncesZ = entersTile(z, velocityZ, radius) && !fits(floor, intern.x, z + velocityZ, radius);
  if (bouncesZ) intern.velocityZ = 0 - velocityZ;
  else intern.z = z + velocityZ;
  return bouncesX || bouncesZ;
}

function startDash({ internStream, rules }: PrintersState, intern: Intern): void {
  const { speed, shortestDash, longestDash } = rules.interns;
  const heading = randomItem(internStream, COMPASS);
  intern.velocityX = along(heading.x, speed);
  intern.velocityZ = along(heading.z, speed);
  intern.timer = randomBetween(internStream, shortestDash, longestDash);
}

function comeBack(state: PrintersState, intern: Intern, emit: Emit<PrintersEvent>): void {
  // A mark that the player has come close to moves elsewhere, so nobody ever lands on top of them.
  if (intern.status === 'marked' && isClearOfPlayer(state, intern.x, intern.z)) {
    intern.status = 'running';
    startDash(state, intern);
    emit('intern-arrived', state.interns.indexOf(intern));
    return;
  }
  const tile = drawClearTile(state);
  intern.timer = state.rules.interns.markedFor;
  if (tile === undefined) {
    intern.status = 'away';
    return;
  }
  intern.status = 'marked';
  intern.x = centreX(state.floor, tile);
  intern.z = centreZ(state.floor, tile);
  emit('intern-announced', state.interns.indexOf(intern), tile);
}

/** Each free tile that is far enough from the player is equally likely. */
function drawClearTile(state: PrintersState): number | undefined {
  const { floor } = state;
  let chosen: number | undefined;
  let candidates = 0;
  for (const tile of floor.freeTiles) {
    if (!isClearOfPlayer(state, centreX(floor, tile), centreZ(floor, tile))) continue;
    candidates++;
    if (randomBelow(state.internStream, candidates) === 0) chosen = tile;
  }
  return chosen;
}

function isClearOfPlayer({ player, rules }: PrintersState, x: number, z: number): boolean {
  return !isWithin(player, x, z, rules.interns.clearance);
}
