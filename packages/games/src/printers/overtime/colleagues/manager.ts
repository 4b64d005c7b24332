import { randomItem } from '@out-of-order/engine';
import { isWithin, TILE } from '../../floor.ts';
import type { Heading } from '../../inputs.ts';
import { along, COMPASS, headingOf, STILL } from '../../inputs.ts';
import type { Colleague, Overtime } from '../state.ts';
import { headFor } from '../way.ts';
import type { Behaviour } from './behaviour.ts';
import { placeAtRandom } from './behaviour.ts';

/** Heads the player off, in spells. Contact is a meeting, after which they wander away. */
export const manager: Behaviour = {
  plan: (state, overtime, colleague) => placeAtRandom(state, overtime, colleague, state.player),

  act(state, overtime, colleague, emit) {
    const { speed, chasesFor, foresight } = overtime.rules.manager;
    if (colleague.timer === 0 && colleague.isKeen)
      wander(overtime, colleague, randomItem(overtime.colleagueStream, COMPASS));
    if (colleague.timer === 0) {
      colleague.isKeen = true;
      colleague.timer = chasesFor;
      emit('manager-noticed', overtime.colleagues.indexOf(colleague));
    }
    if (colleague.isKeen) {
      const { player } = state;
      const heading = headingOf(overtime.stride.direction) ?? STILL;
      const isClose = isWithin(player, colleague.x, colleague.z, 2 * TILE);
      const lead = isClose ? 0 : foresight * state.rules.player.speed;
      headFor(state, colleague, player.x + along(heading.x, lead), player.z + along(heading.z, lead), speed);
    }
    return true;
  },

  meet(_state, overtime, colleague, emit) {
    if (colleague.isKeen) {
      const { meetingFor, wandersFor } = overtime.rules.manager;
      overtime.heldFor = meetingFor;
      overtime.dashingFor = 0;
      wander(overtime, colleague, randomItem(overtime.colleagueStream, COMPASS));
      colleague.timer = meetingFor + 2 * wandersFor;
      emit('meeting-called', overtime.colleagues.indexOf(colleague));
    }
    return true;
  },
};

function wander({ rules }: Overtime, colleague: Colleague, heading: Heading): void {
  const { speed, wandersFor } = rules.manager;
  colleague.isKeen = false;
  colleague.timer = wandersFor;
  colleague.velocityX = along(heading.x, speed >> 1);
  colleague.velocityZ = along(heading.z, speed >> 1);
}
