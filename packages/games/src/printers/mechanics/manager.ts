// The manager heads off the nearest player, in spells. Contact is a meeting, after which they wander away.
import { randomItem } from '@out-of-order/engine';
import { isShorterThan } from '../floor.ts';
import { along, COMPASS, headingOf, STILL } from '../inputs.ts';
import type { Mechanic } from '../mechanic.ts';
import { headFor } from '../movement.ts';
import { hold, type Office, type Player } from '../office.ts';
import {
  type Behaviour,
  type Colleague,
  type ColleagueEvents,
  type ColleaguePiece,
  colleagues,
  hire,
  placeAtRandom,
  type Schedule,
  stepColleague,
} from './colleagues.ts';

export interface ManagerFigures {
  readonly manager: Schedule & {
    readonly chasesFor: number;
    readonly wandersFor: number;
    readonly wanderingSpeed: number;
    /** They walk to where the player will be in this many steps. */
    readonly foresight: number;
    /** From this near, they walk straight at the player. */
    readonly closeRange: number;
    readonly meetingFor: number;
    /** How long they wander once a meeting is over. */
    readonly restsFor: number;
  };
}

export interface ManagerPiece {
  readonly manager: Colleague;
}

export interface ManagerEvents {
  'manager-noticed': [colleague: number];
  'meeting-called': [colleague: number, seat: number];
}

type State = Office<ManagerFigures> & ColleaguePiece;

const behaviour: Behaviour<State, ManagerEvents> = {
  plan: (state, colleague) => placeAtRandom(state, colleague, state.rules.manager),

  act(state, colleague, emit) {
    if (colleague.timer === 0 && colleague.isKeen) wander(state, colleague);
    if (colleague.timer === 0) {
      colleague.isKeen = true;
      colleague.timer = state.rules.manager.chasesFor;
      emit('manager-noticed', state.colleagues.indexOf(colleague));
    }
    if (colleague.isKeen) chase(state, colleague, nearestPlayer(state, colleague));
    return true;
  },

  meet(state, colleague, player, emit) {
    if (!colleague.isKeen) return true;
    const { meetingFor, restsFor } = state.rules.manager;
    hold(player, meetingFor);
    wander(state, colleague);
    colleague.timer = meetingFor + restsFor;
    emit('meeting-called', state.colleagues.indexOf(colleague), player.seat);
    return true;
  },
};

export const manager: Mechanic<ManagerFigures, ManagerPiece, ManagerEvents & ColleagueEvents, ColleaguePiece> = {
  name: 'manager',
  needs: [colleagues.name],
  start: (state) => ({ manager: hire(state, manager.name, state.rules.manager) }),
  step: (state, emit) => stepColleague(state, state.manager, state.rules.manager, behaviour, emit),
  advice: { bystanders: (state) => (state.manager.isKeen ? [] : [state.manager]) },
};

function chase(state: State, colleague: Colleague, player: Player): void {
  const { speed, foresight, closeRange } = state.rules.manager;
  const heading = headingOf(player.stride.direction) ?? STILL;
  const isClose = isShorterThan(colleague.x - player.x, colleague.z - player.z, closeRange);
  const lead = isClose ? 0 : foresight * state.rules.player.speed;
  headFor(state, colleague, player.x + along(heading.x, lead), player.z + along(heading.z, lead), speed);
}

/** By distance along the grid. Of two who are as near, the lower seat. */
function nearestPlayer({ players, player: first }: State, { x, z }: Colleague): Player {
  let nearest = first;
  for (let seat = 1; seat < players.length; seat++) {
    const player = players[seat] as Player;
    if (Math.abs(player.x - x) + Math.abs(player.z - z) < Math.abs(nearest.x - x) + Math.abs(nearest.z - z))
      nearest = player;
  }
  return nearest;
}

function wander({ rules, colleagueStream }: State, colleague: Colleague): void {
  const { wanderingSpeed, wandersFor } = rules.manager;
  const heading = randomItem(colleagueStream, COMPASS);
  colleague.isKeen = false;
  colleague.timer = wandersFor;
  colleague.velocityX = along(heading.x, wanderingSpeed);
  colleague.velocityZ = along(heading.z, wanderingSpeed);
}
