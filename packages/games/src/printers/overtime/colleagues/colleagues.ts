import type { Emit } from '@out-of-order/engine';
import { isWithin } from '../../floor.ts';
import { dash } from '../../interns.ts';
import type { PrintersEvent, PrintersState } from '../../state.ts';
import { evacuate } from '../happenings/fire-drill.ts';
import type { ColleagueKind } from '../rules.ts';
import type { Colleague, Overtime } from '../state.ts';
import { isUnderWay } from '../state.ts';
import type { Behaviour } from './behaviour.ts';
import { mailCart } from './mail-cart.ts';
import { manager } from './manager.ts';
import { reportWriter } from './report-writer.ts';

const BEHAVIOURS: Readonly<Record<ColleagueKind, Behaviour>> = { manager, cart: mailCart, writer: reportWriter };

export function stepColleagues(state: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void {
  for (const colleague of overtime.colleagues) {
    if (colleague.timer > 0) colleague.timer--;
    if (colleague.status === 'running') work(state, overtime, colleague, emit);
    else if (colleague.timer === 0 && !isUnderWay(overtime, 'drill')) comeIn(state, overtime, colleague, emit);
  }
}

/** Whether the player's move from a point has taken them further into somebody. */
export function walksIntoColleague(
  { player, rules }: PrintersState,
  { colleagues }: Overtime,
  fromX: number,
  fromZ: number,
): boolean {
  for (const { status, x, z } of colleagues) {
    if (status !== 'running' || !isWithin(player, x, z, 2 * rules.bodyRadius)) continue;
    if ((player.x - fromX) * (x - fromX) + (player.z - fromZ) * (z - fromZ) > 0) return true;
  }
  return false;
}

function comeIn(state: PrintersState, overtime: Overtime, colleague: Colleague, emit: Emit<PrintersEvent>): void {
  const index = overtime.colleagues.indexOf(colleague);
  if (colleague.status === 'marked') {
    colleague.status = 'running';
    emit('colleague-arrived', index);
  } else if (BEHAVIOURS[colleague.kind].plan(state, overtime, colleague)) {
    colleague.status = 'marked';
    colleague.timer = overtime.rules[colleague.kind].markedFor;
    emit('colleague-announced', index);
  }
}

function work(state: PrintersState, overtime: Overtime, colleague: Colleague, emit: Emit<PrintersEvent>): void {
  const { player, rules } = state;
  const { act, meet } = BEHAVIOURS[colleague.kind];
  const isDrill = isUnderWay(overtime, 'drill');
  if (isDrill) colleague.isKeen = false;
  const stays = isDrill ? evacuate(state, overtime, colleague) : act(state, overtime, colleague, emit);
  const touchesPlayer = isWithin(player, colleague.x, colleague.z, 2 * rules.bodyRadius + rules.reach);
  if (!stays || (touchesPlayer && !meet(state, overtime, colleague, emit))) {
    colleague.status = 'away';
    colleague.timer = overtime.rules[colleague.kind].awayFor;
    colleague.isKeen = false;
    emit('colleague-left', overtime.colleagues.indexOf(colleague));
    return;
  }
  // Nobody walks through the player: they turn round instead.
  if (
    touchesPlayer &&
    (player.x - colleague.x) * colleague.velocityX + (player.z - colleague.z) * colleague.velocityZ > 0
  ) {
    colleague.velocityX = 0 - colleague.velocityX;
    colleague.velocityZ = 0 - colleague.velocityZ;
  }
  dash(state, colleague);
}
