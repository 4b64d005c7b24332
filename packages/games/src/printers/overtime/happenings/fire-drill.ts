import { tileAt } from '../../floor.ts';
import type { Intern, PrintersState } from '../../state.ts';
import type { Overtime } from '../state.ts';
import { follow } from '../way.ts';
import type { HappeningRule } from './happening-rule.ts';

/** Every enemy runs for the door, and stays out until the drill is over. */
export const fireDrill: HappeningRule = {
  step(state, overtime, emit) {
    for (const intern of state.interns) {
      // No timer runs out during a drill, so nobody turns aside or comes back.
      if (intern.timer === 1 && intern.status !== 'marked') intern.timer++;
      if (intern.status !== 'running' || evacuate(state, overtime, intern)) continue;
      intern.status = 'away';
      intern.timer = overtime.happening.timer + state.rules.interns.markedFor * state.interns.indexOf(intern) + 1;
      emit('intern-left', state.interns.indexOf(intern));
    }
  },
};

/** Turns a body towards the door, and says whether it is still inside. */
export function evacuate(state: PrintersState, overtime: Overtime, body: Intern): boolean {
  follow(state, body, overtime.toDoor, state.rules.interns.speed);
  return tileAt(state.floor, body) !== overtime.rules.happenings.door;
}
