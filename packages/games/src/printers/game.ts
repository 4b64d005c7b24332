// The whole game, as the server and the tools play it.
import { ARCADE_MECHANICS, createArcade } from './arcade.ts';
import { ARCHIVES } from './career/archives.ts';
import { BOARDROOM } from './career/boardroom.ts';
import { POST_ROOM } from './career/post-room.ts';
import { SALES } from './career/sales.ts';
import { SERVER_ROOM } from './career/server-room.ts';
import type { Shifts } from './career/shifts.ts';
import { STUDIO } from './career/studio.ts';
import type { AnyMechanic } from './mechanic.ts';
import { inOneShape } from './one-shape.ts';
import type { PrintersGame } from './state.ts';

export const SHIFTS: readonly Shifts[] = [POST_ROOM, SALES, STUDIO, ARCHIVES, SERVER_ROOM, BOARDROOM];

/** Every mechanic that a version may list. */
export const MECHANICS: readonly AnyMechanic[] = [
  ...new Set([...ARCADE_MECHANICS, ...SHIFTS.flatMap(({ mechanics }) => mechanics)]),
];

export const printers: PrintersGame = inOneShape({
  ...createArcade(MECHANICS),
  levels: SHIFTS.flatMap(({ game }) => game.variants),
});
