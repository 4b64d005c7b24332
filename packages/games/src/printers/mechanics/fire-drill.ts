// Everybody but the players runs for the door, and stays out until the drill is over.
import { tileAt, tileOf } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { findWay, follow, type Walker, type Way } from '../movement.ts';
import type { Office } from '../office.ts';
import { type HappeningEvents, type HappeningPiece, happenings, isUnderWay, sleepIfOver } from './happenings.ts';
import { type Intern, type InternPiece, interns } from './interns.ts';

export interface DrillFigures {
  readonly drill: {
    readonly speed: number;
    /** Interns come back one by one, with this long between them. */
    readonly returnGap: number;
  };
}

export interface Drill {
  readonly doorTile: number;
  readonly toDoor: Way;
  readonly speed: number;
  isOn: boolean;
}

export interface DrillPiece {
  readonly drill: Drill;
}

export interface DrillEvents {
  'intern-left': [intern: number];
}

const name = 'drill';

export const fireDrill: Mechanic<
  DrillFigures,
  DrillPiece,
  DrillEvents & HappeningEvents,
  HappeningPiece & InternPiece
> = {
  name,
  needs: [happenings.name, interns.name],
  floorProblems: ({ door }) => (door ? [] : ['A fire drill needs a door.']),

  start({ floor, rules }) {
    const doorTile = rules.door ? tileOf(floor, rules.door) : tileAt(floor, floor.start);
    return { drill: { doorTile, toDoor: findWay(floor, doorTile), speed: rules.drill.speed, isOn: false } };
  },

  step(state, emit) {
    const { drill, happening } = state;
    drill.isOn = isUnderWay(happening, name);
    sleepIfOver(state, name);
    if (!drill.isOn) return;
    for (let index = 0; index < state.interns.length; index++) {
      const intern = state.interns[index] as Intern;
      // No timer runs out during a drill, so nobody turns aside or comes back.
      if (intern.timer === 1 && intern.status !== 'marked') intern.timer++;
      if (intern.status !== 'running' || evacuate(state, drill, intern)) continue;
      intern.status = 'away';
      intern.timer = happening.timer + state.rules.drill.returnGap * index + 1;
      emit('intern-left', index);
    }
  },
};

/** Turns a walker towards the door, and says whether they are still inside. */
export function evacuate(state: Office, { toDoor, doorTile, speed }: Drill, walker: Walker): boolean {
  follow(state, walker, toDoor, speed);
  return tileAt(state.floor, walker) !== doorTile;
}
