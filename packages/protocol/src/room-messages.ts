// What a room's socket carries, as JSON text. `docs/rooms.md` tells the story of each message.
import { GIVE_UP, MOST_SEATS } from '@out-of-order/engine';
import * as z from 'zod/mini';
import { Id, RequestedVersion, RulesVersion, Seats, Seed } from './fields.ts';
import { ShownPlayer } from './players.ts';
import { RoomSummary } from './rooms.ts';
import { Receipt } from './runs.ts';

export const CALLS = ['mine', 'help', 'here', 'thanks'] as const;
export type Call = (typeof CALLS)[number];

/** How long a seat is kept for a player who is away. */
export const SEAT_KEPT_SECONDS = 30;

/** Why the server closes a socket. */
export type ByeReason =
  | 'not-found'
  | 'room-lost'
  | 'unauthorized'
  | 'banned'
  | 'people-only'
  | 'full'
  | 'replaced'
  | 'left'
  | 'idle'
  | 'stopping'
  | 'invalid-message'
  | 'flooding'
  | 'ahead'
  | 'too-slow'
  | 'busy';

const Count = z.int().check(z.gte(0));
const SeatNumber = Count.check(z.lt(MOST_SEATS));

function message<const Type extends string, Shape extends z.core.$ZodShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const ClientMessage = z.discriminatedUnion('type', [
  message('hello', { token: z.string(), run: z.optional(Count), from: z.optional(Count) }),
  message('clock', { at: z.number() }),
  message('input', { step: Count, input: Count.check(z.lt(GIVE_UP)) }),
  message('ready', { isReady: z.boolean() }),
  message('away', { isAway: z.boolean() }),
  message('give-up', { givesUp: z.boolean() }),
  message('call', { call: z.enum(CALLS) }),
  message('choose', { variant: Id, rules: z.optional(RequestedVersion) }),
  message('add-bot', {}),
  message('free', { seat: SeatNumber }),
  message('sit', {}),
  message('leave', {}),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;

export const ServerMessage = z.discriminatedUnion('type', [
  message('room', { ...RoomSummary.shape, seat: z.nullable(SeatNumber), client: z.optional(z.string()) }),
  message('run', {
    run: Count,
    setup: z.object({
      game: z.string(),
      variant: z.string(),
      rules: RulesVersion,
      seed: Seed,
      daily: z.boolean(),
      seats: z.optional(Seats),
    }),
    startsAt: Count,
    team: z.array(z.nullable(ShownPlayer)),
    seat: z.nullable(SeatNumber),
  }),
  message('steps', {
    from: Count,
    inputs: z.array(z.tuple([z.int(), Count])),
    taken: z.optional(Count),
    hash: z.optional(Count),
  }),
  message('result', {
    run: Count,
    status: z.enum(['checking', 'waiting', 'stored', 'unranked', 'failed']),
    receipt: z.optional(Receipt),
    team: z.optional(Id),
  }),
  message('clock', { at: z.number(), tick: Count }),
  message('call', { seat: SeatNumber, call: z.enum(CALLS) }),
  message('refused', { detail: z.string() }),
  /** `reason` is any string, so that a client can still read those of a newer server. */
  message('bye', { reason: z.string(), detail: z.string() }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;

export type Sent<Type extends ServerMessage['type']> = Extract<ServerMessage, { type: Type }>;
