import { readRoomCode } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import type { Farewell } from '../../online/room-client.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { ErrorPage } from '../../ui/widgets/error-page.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { TOGETHER } from '../paths.ts';
import { StaleTokenChoices } from '../players/token-choices.tsx';
import { TEAM_GAME } from './level-choice.tsx';
import { RoomLobby } from './room-lobby.tsx';
import { ConnectionNote } from './room-notes.tsx';
import { RoomRun } from './room-run.tsx';
import { isUnderWay, useRoom } from './use-room.ts';
import { explainFarewell, togetherWords } from './words.ts';

/** After these the room is gone. After any other, the same link leads back in. */
const CLOSINGS = ['not-found', 'room-lost', 'stopping', 'idle'];

export function RoomPage(): JSX.Element {
  const { account, stage, memory } = useServices();
  const code = readRoomCode(useRoute().params.code ?? '');
  const [attempt, setAttempt] = useState(0);
  // There is no sign-up: whoever opens a link is made a player.
  const player = useLoaded(async () => code && account.asPlayer(async () => true), [code]);
  if (!code) return <Parted farewell={{ reason: 'not-found', detail: '' }} />;
  if (stage.status.value === 'unsupported') return <ErrorPage {...words.errors.noWebGl} />;
  if (player.status !== 'loaded') return <NotLoaded loading={player} />;
  return (
    <InRoom
      key={`${code} ${attempt} ${memory.identity.value?.token}`}
      code={code}
      rejoin={() => setAttempt(attempt + 1)}
    />
  );
}

function InRoom({ code, rejoin }: { code: string; rejoin(): void }): JSX.Element {
  const { games } = useServices();
  const client = useRoom(code);
  const [room, run, farewell] = [client.room.value, client.run.value, client.farewell.value];
  /** The last run that this page has shown, and the last whose results its player has put away, which outlasts a reload. */
  const [seen, setSeen] = useState<number>();
  const [dismissed, dismiss] = useState<number | undefined>(history.state?.dismissed);
  useLayoutEffect(() => history.replaceState({ dismissed }, ''), [dismissed]);
  const number = run?.header.run;
  const showsRun =
    run !== undefined && (isUnderWay(room) || (number !== dismissed && (number === seen || run.header.seat !== null)));
  useLayoutEffect(() => void (showsRun && setSeen(number)), [showsRun, number]);
  useLayoutEffect(() => void (room && games.load(TEAM_GAME, room.variant).catch(() => {})), [room?.variant]);

  // A server that stops has ended the run first, and its results are still worth seeing.
  const keepsResults = farewell?.reason === 'stopping' && showsRun;
  if (farewell && !keepsResults) return <Parted farewell={farewell} rejoin={rejoin} />;
  if (!room) {
    return (
      <main class="centred">
        <ConnectionNote client={client} />
      </main>
    );
  }
  return showsRun ? (
    <RoomRun client={client} run={run} toLobby={() => dismiss(number)} />
  ) : (
    <RoomLobby client={client} room={room} />
  );
}

function Parted({ farewell, rejoin }: { farewell: Farewell; rejoin?(): void }): JSX.Element {
  const isClosed = CLOSINGS.includes(farewell.reason);
  return (
    <ErrorPage title={isClosed ? togetherWords.roomIsGone : togetherWords.notInRoom} detail={explainFarewell(farewell)}>
      {isClosed && (
        <a class="button primary" href={TOGETHER}>
          {togetherWords.newRoom}
        </a>
      )}
      {farewell.reason === 'unauthorized' && <StaleTokenChoices />}
      {!isClosed && !['unauthorized', 'banned', 'people-only'].includes(farewell.reason) && (
        <button
          type="button"
          class="button primary"
          onClick={farewell.reason === 'outdated' ? () => location.reload() : rejoin}
        >
          {togetherWords.joinAgain}
        </button>
      )}
    </ErrorPage>
  );
}
