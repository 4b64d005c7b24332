// The parts that every mechanic's sight is made of. Each copies field by field, so that nothing is shown by accident.
import type { Sight } from '@out-of-order/engine';
import type { Point } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import type { Body, Position, PrintersObservation } from '../observation.ts';
import type { Office } from '../office.ts';

export type NamedSight = readonly [mechanic: string, sight: Sight<Office, PrintersObservation>];

/** A sight is called only in a run that lists its mechanic, so it can count on that one's figures and piece. */
export function sightOf<Figures, Piece, Events, Others>(
  { name }: Mechanic<Figures, Piece, Events, Others>,
  sight: Sight<Office<Figures> & Piece & Others, PrintersObservation>,
): NamedSight {
  return [name, sight as NamedSight[1]];
}

export function positionOf({ x, z }: Readonly<Point>): Position {
  return { x, z };
}

/** A mark does not tell which way its walker will set off, unless it is drawn as a lane. */
export function bodyOf({ x, z, status, velocityX, velocityZ }: Walker, id: number, hasLane = false): Body {
  const isMarked = status === 'marked';
  if (isMarked && !hasLane) return { id, x, z, status, velocityX: 0, velocityZ: 0 };
  return { id, x, z, status: isMarked ? 'marked' : 'running', velocityX, velocityZ };
}

/** Leaves out those who are away. */
export function whoIsHere<Somebody extends { readonly status: string }, Seen>(
  all: readonly Somebody[],
  see: (somebody: Somebody, id: number) => Seen,
): Seen[] {
  const here: Seen[] = [];
  for (const [id, somebody] of all.entries()) if (somebody.status !== 'away') here.push(see(somebody, id));
  return here;
}

/** A countdown that a person is shown only for its last `warnedFor` steps. */
export function onceWarned(stepsLeft: number, warnedFor: number): number | null {
  return stepsLeft > 0 && stepsLeft <= warnedFor ? stepsLeft : null;
}
