import type { RoomSeat, Sent, ShownPlayer } from '@out-of-order/protocol';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isProblem } from '../../online/api.ts';
import { RoomClient } from '../../online/room-client.ts';
import { reloadIfOutdated } from '../../online/updates.ts';
import type { Teammate } from '../../play/game-client.ts';
import { useListeners } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { teamOf } from './teammates.ts';
import { togetherWords } from './words.ts';

/** A connection to a room, for as long as the component lives. */
export function useRoom(code: string): RoomClient {
  const { api, memory, notices, script, career } = useServices();
  const client = useMemo(
    () =>
      new RoomClient({
        url: api.roomSocketUrl(code),
        token: () => memory.identity.refresh()?.token ?? '',
        explainLoss: () =>
          api.readRoom(code).then(
            () => undefined,
            (error: unknown) => {
              const reason = (['not-found', 'room-lost'] as const).find((each) => isProblem(error, each));
              return reason && { reason, detail: '' };
            },
          ),
      }),
    [code],
  );

  useListeners(
    (signal) => {
      const noteVisibility = (): void => client.setHidden(document.hidden);
      noteVisibility();
      document.addEventListener('visibilitychange', noteVisibility, { signal });
      addEventListener('online', () => client.isLinked.peek() || client.reconnect(), { signal });
      // On a phone, a drag from the edge is Back. That must not cost a seat in a run.
      signal.addEventListener('abort', () => (isUnderWay(client.room.peek()) ? client.close() : client.leave()));
    },
    [client],
  );

  // The server reads a name and a look as a player joins.
  const shown = JSON.stringify([memory.identity.value?.name, career.storedLook.value.shared]);
  const told = useRef(shown);
  useLayoutEffect(() => {
    if (told.current !== shown) client.reconnect();
    told.current = shown;
  }, [shown]);

  // A reload returns to the same seat, so an outdated page can reload whenever it finds out.
  const serversScript = client.room.value?.client;
  useLayoutEffect(() => void reloadIfOutdated(script, serversScript), [serversScript]);
  const refusal = client.refusal.value;
  useLayoutEffect(() => refusal && notices.announce(refusal.detail), [refusal]);
  useNoticeOfLostSeat(client.room.value);
  return client;
}

/** In a run, the run's own screen says it. */
function useNoticeOfLostSeat(room: Sent<'room'> | undefined): void {
  const { notices } = useServices();
  const isSeated = room !== undefined && room.seat !== null;
  const wasSeated = useRef(isSeated);
  useLayoutEffect(() => {
    if (wasSeated.current && !isSeated && !isUnderWay(room)) notices.announce(togetherWords.seatFreed);
    wasSeated.current = isSeated;
  }, [isSeated]);
}

export function teamInRoom(
  players: readonly (ShownPlayer | null)[],
  ownSeat: number | null,
  seats: readonly RoomSeat[] = [],
): Teammate[] {
  return teamOf(
    players.map((player, seat) => ({
      name: player?.name ?? togetherWords.controllers.bot,
      look: player?.look,
      isYou: seat === ownSeat,
      presence: seats[seat]?.presence ?? 'here',
    })),
  );
}

export function isUnderWay(room: Sent<'room'> | undefined): boolean {
  return room?.phase === 'starting' || room?.phase === 'playing';
}

export function ownSeatIn({ seats, seat }: Sent<'room'>): RoomSeat | undefined {
  return seat === null ? undefined : seats[seat];
}

export function teamInLobby({ seats, seat }: Sent<'room'>): Teammate[] {
  return teamInRoom(
    seats.map(({ player }) => player),
    seat,
    seats,
  );
}
