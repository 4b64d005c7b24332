// Above the lobby, the arcade climbs through the six departments. Their looks change nothing but the picture.
import { DEPARTMENTS } from '@out-of-order/engine';
import { type Look, lobby } from './room.ts';

const FLOORS_EACH = 2;

/** By a department's place in the tower. */
const fetched: Look[] = [];

/** It is -1 for the lobby. The Boardroom goes on for ever. */
export function storeyOf(floor: number): number {
  return Math.min(DEPARTMENTS.length, Math.floor(floor / FLOORS_EACH)) - 1;
}

/** Until a floor's own look has come, the nearest below it stands in. */
export function lookOn(floor: number): Look {
  let storey = storeyOf(floor);
  while (storey >= 0 && !fetched[storey]) storey--;
  return fetched[storey] ?? lobby;
}

/** Fetches a floor's look, and the next. It never rejects: a look that fails is asked for again on the next floor. */
export async function fetchLooksFrom(floor: number): Promise<void> {
  const fetches = DEPARTMENTS.map(async (department, storey) => {
    if (fetched[storey] || storey < storeyOf(floor) || storey > storeyOf(floor) + 1) return;
    const look = await (await import('./department-look.ts')).loadLook(department);
    fetched[storey] ??= look;
  });
  await Promise.allSettled(fetches);
}
