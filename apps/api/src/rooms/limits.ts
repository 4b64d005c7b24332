// Every limit of a room. `docs/rooms.md` lists them.
import { MOST_GUESSED_STEPS, seconds } from '@out-of-order/engine';
import { SEAT_KEPT_SECONDS } from '@out-of-order/protocol';

/** Times are in ticks. */
export const ROOM_LIMITS = {
  messageBytes: 1024,
  /** A socket may spend this much at once, and earns `perTick`. A burst covers what piles up in a stalled network. */
  spending: { burst: 600, perTick: 2 },
  /** What a message spends. One that is not sent in play costs more, since everybody is told of it. */
  costs: { inPlay: 1, other: 15 },
  /** Twice as far as a client guesses. */
  inputAheadBy: 2 * MOST_GUESSED_STEPS,
  waitingInputs: 600,
  /** More than the whole log of the longest run that people could play. */
  unsentBytes: 2 * 1024 * 1024,
  helloWithin: seconds(10),
  pingEvery: seconds(1),
  /** Without an answer to a ping, a player stands still after the first of these, and is dropped after the second. */
  silentAfter: seconds(4),
  droppedAfter: seconds(12),
  callEvery: seconds(0.75),
  seatKeptFor: seconds(SEAT_KEPT_SECONDS),
  emptyRoomKeptFor: seconds(3 * 60),
  idleRoomKeptFor: seconds(30 * 60),
  watchers: 16,
  /** Sockets of one room that have not yet said hello. */
  strangers: 64,
  joinsPerMinute: 60,
  roomsPerPlayer: 10,
  roomsPerServer: 2000,
  wrongCodesPerMinute: 60,
} as const;
