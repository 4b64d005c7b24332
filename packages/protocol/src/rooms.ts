import * as z from 'zod/mini';
import { described, Id, RequestedVersion, RulesVersion } from './fields.ts';
import { ShownPlayer } from './players.ts';

export const ROOM_CODE = { letters: 3, digits: 4 } as const;

/** A room's code as it is written, from what a person typed or pasted: the link will do. Undefined if it is neither. */
export function readRoomCode(typed: string): string | undefined {
  const bare = typed
    .normalize('NFKC')
    .replace(/^.*\/rooms\/|[/?#].*$/gis, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  const letters = bare.slice(0, ROOM_CODE.letters);
  const digits = bare.slice(ROOM_CODE.letters).replaceAll('O', '0').replace(/[IL]/g, '1');
  const code = `${letters}-${digits}`;
  return new RegExp(`^[A-Z]{${ROOM_CODE.letters}}-\\d{${ROOM_CODE.digits}}$`).test(code) ? code : undefined;
}

export const RoomRequest = z.object({
  game: Id,
  variant: Id,
  rules: z.optional(described(RequestedVersion, 'The version to play by. `current` when left out.')),
});
export type RoomRequest = z.infer<typeof RoomRequest>;

export const NewRoom = z.object({ code: z.string() });
export type NewRoom = z.infer<typeof NewRoom>;

export const RoomSeat = z.object({
  player: described(z.nullable(ShownPlayer), 'Null for a bot.'),
  isHost: z.boolean(),
  isReady: z.boolean(),
  givesUp: described(z.boolean(), 'Whether they want to end the run. It ends when everybody who is here does.'),
  presence: described(z.enum(['here', 'away', 'left']), 'A seat that was left stays until the end of the run.'),
});
export type RoomSeat = z.infer<typeof RoomSeat>;

export const RoomSummary = z.object({
  code: z.string(),
  phase: z.enum(['lobby', 'starting', 'playing', 'results']),
  game: z.string(),
  variant: z.string(),
  rules: RulesVersion,
  seats: described(z.array(RoomSeat), 'Those that are taken.'),
  watchers: z.int(),
});
export type RoomSummary = z.infer<typeof RoomSummary>;
