import { seconds } from '@out-of-order/engine';
import { listNames, type Sent } from '@out-of-order/protocol';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { CONFIRM, isByGamepad, onMoves, PAUSE } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { LiveRun } from '../../online/live-run.ts';
import type { RoomClient } from '../../online/room-client.ts';
import { CUES } from '../../play/cues.ts';
import { everyFrame } from '../../play/frames.ts';
import type { GameClient } from '../../play/game-client.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { RoomSession } from '../../play/room-session.ts';
import { useWatched } from '../../play/use-watched.ts';
import { useListeners, useLoaded, usePageTitle } from '../../ui/hooks.ts';
import { ForDevice } from '../../ui/hud/advice.tsx';
import { NewFeatureCard } from '../../ui/hud/feature-card.tsx';
import { HudGrid, Slot } from '../../ui/hud/slots.tsx';
import { useServices } from '../../ui/services.ts';
import { useSky } from '../../ui/sky.tsx';
import { InputScope, useActions } from '../../ui/use-input.tsx';
import { ArrowKeys } from '../../ui/widgets/arrow-keys.tsx';
import { useModal } from '../../ui/widgets/dialog.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { TOGETHER } from '../paths.ts';
import { CountIn } from '../play/messages.tsx';
import { useSurface } from '../play/use-play-input.ts';
import { useRunUnderWay } from '../play/use-run-under-way.ts';
import { useCostumes } from '../use-costumes.ts';
import { CallButtons, CallVoice } from './calls.tsx';
import { TEAM_GAME } from './level-choice.tsx';
import { ConnectionNote, Note } from './room-notes.tsx';
import { RoomResults } from './room-results.tsx';
import { SeatTags } from './seat-tags.tsx';
import { ownSeatIn, teamInRoom } from './use-room.ts';
import { togetherWords } from './words.ts';
import '../play/play.css';

/** How to play is said for this long, since a friend who opens a link may never have seen the game. */
const PROMPTED_FOR = seconds(6);

interface Props {
  readonly client: RoomClient;
  readonly run: LiveRun;
  toLobby(): void;
}

/** One run of a room, from its count-in to its results. */
export function RoomRun(props: Props): JSX.Element {
  // Each run gets a screen of its own, and so does one that is asked for again after it has strayed.
  return <RunLoader key={props.run} {...props} />;
}

function RunLoader(props: Props): JSX.Element {
  const { games } = useServices();
  const loading = useLoaded(() => games.load(TEAM_GAME, props.run.header.setup.variant), []);
  if (loading.status !== 'loaded') return <NotLoaded loading={loading} />;
  return (
    <InputScope kind="play">
      <RunScreen {...props} game={loading.value} />
    </InputScope>
  );
}

function useRoomSession(client: RoomClient, run: LiveRun, game: LoadedGame): RoomSession {
  const { input, speaker, stage } = useServices();
  const session = useMemo(() => {
    const { team, seat } = run.header;
    return new RoomSession(run, {
      ...game,
      audio: game.client.createAudio(speaker, game.scene.diorama),
      seat: input.seats[0],
      team: computed(() => {
        const room = client.room.value;
        // Once the run is over, the room's seats are those of the next.
        return room?.phase === 'results' ? teamInRoom(team, seat) : teamInRoom(team, room?.seat ?? null, room?.seats);
      }),
      cue: (name) => speaker.play(CUES[name]),
      isCovered: () => input.contexts.top.peek()?.plan.kind === 'dialog',
    });
  }, []);
  useListeners(
    (signal) =>
      everyFrame(signal, (frameMs, now) => {
        session.frame(frameMs, now);
        stage.render(session.diorama, frameMs);
      }),
    [],
  );
  return session;
}

function RunScreen({ client, run, game, toLobby }: Props & { game: LoadedGame }): JSX.Element {
  const session = useRoomSession(client, run, game);
  const surface = useRef<HTMLDivElement>(null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const phase = session.phase.value;
  const room = client.room.value as Sent<'room'>;
  const isSeated = room.phase === 'results' ? run.header.seat !== null : room.seat !== null;
  usePageTitle(words.team.title);
  useSky(TEAM_GAME.sky);
  useCostumes(
    game.scene,
    session.team.value.map(({ look }) => look),
  );
  useSurface(surface, session);
  useRunUnderWay(phase);
  useActions([
    ...session.controls.handlers,
    { action: PAUSE, run: () => setMenuOpen(true) },
    // These do nothing more, but must not scroll the page.
    ...onMoves({}),
    { action: CONFIRM, when: isByGamepad },
  ]);

  return (
    <main class="play in-room" data-game={TEAM_GAME.id} data-phase={phase}>
      <h1 class="unseen">{words.team.title}</h1>
      <div class="touch-surface" ref={surface} role="application" aria-label={TEAM_GAME.words.goal} tabIndex={-1} />
      {phase === 'results' && session.recording ? (
        <>
          <StageWindow />
          <RoomResults
            client={client}
            run={run}
            game={game.client}
            session={session}
            recording={session.recording}
            toLobby={toLobby}
          />
        </>
      ) : (
        <HudGrid>
          <SeatTags
            session={session}
            scene={game.scene}
            calls={client.calls}
            stepsPlayed={() => session.prediction.steps}
          />
          <game.client.Hud session={session} />
          {isSeated ? (
            <Slot name="legend">
              <CallButtons client={client} />
            </Slot>
          ) : (
            <Slot name="best">
              <p class="tag best-tag">{togetherWords.watching}</p>
            </Slot>
          )}
          <Slot name="message">
            <RunMessage client={client} room={room} game={game.client} session={session} />
          </Slot>
          <Slot name="buttons">
            <MuteButton />
            <IconButton icon="flag" label={togetherWords.menu} onClick={() => setMenuOpen(true)} />
          </Slot>
          <CountIn phase={phase} beat={session.beat.value} />
          <CallVoice client={client} />
          {isMenuOpen && <RunMenu client={client} room={room} onClose={() => setMenuOpen(false)} />}
        </HudGrid>
      )}
    </main>
  );
}

interface MessageProps {
  readonly client: RoomClient;
  readonly room: Sent<'room'>;
  readonly game: GameClient;
  readonly session: RoomSession;
}

/** One thing at a time, the most pressing first. */
function RunMessage({ client, room, game, session }: MessageProps): JSX.Element | null {
  const isStart = useWatched(session, () => session.prediction.steps < PROMPTED_FOR).value;
  const isStalled = useWatched(session, () => session.prediction.isFarAhead).value;
  const names = (those: Sent<'room'>['seats']): string => listNames(those.map(({ player }) => player));
  const away = room.seats.filter(({ presence }) => presence === 'away');
  const quitting = room.seats.filter(({ givesUp }) => givesUp);

  if (session.phase.value === 'ending' || room.phase === 'results') return null;
  if (!client.isLinked.value) return <ConnectionNote client={client} />;
  if (isStalled) return <Note title={togetherWords.stalled} />;
  if (quitting.length > 0)
    return <Note title={togetherWords.wantToGiveUp(names(quitting))}>{togetherWords.giveUpMeans}</Note>;
  if (away.length > 0) return <Note title={togetherWords.areAway(names(away))}>{togetherWords.awayMeans}</Note>;
  if (room.seat === null) {
    const hadSeat = client.run.value?.header.seat !== null;
    const { seatGivenUp, watching, watchingMeans } = togetherWords;
    return isStart || hadSeat ? <Note title={hadSeat ? seatGivenUp : watching}>{watchingMeans}</Note> : null;
  }
  if (!isStart) return <NewFeatureCard client={game} session={session} />;
  return (
    <div class="card message prompt">
      <ArrowKeys />
      <div>
        <ForDevice {...togetherWords.howToMove} />
        <p>{togetherWords.howToPlay}</p>
      </div>
    </div>
  );
}

function RunMenu({ client, room, onClose }: Pick<MessageProps, 'client' | 'room'> & { onClose(): void }): JSX.Element {
  const close = (): void => dialog.current?.close();
  const dialog = useModal([{ action: PAUSE, run: close }]);
  const own = ownSeatIn(room);
  function toggleGivingUp(): void {
    client.send({ type: 'give-up', givesUp: !own?.givesUp });
    close();
  }
  return (
    <dialog ref={dialog} class="run-menu" aria-label={togetherWords.menu} onClose={onClose}>
      <div class="panel">
        <h2>{togetherWords.noPause}</h2>
        <button type="button" class="button primary" onClick={close}>
          <Icon name="play" /> {own ? togetherWords.backToRun : togetherWords.watchOn}
        </button>
        {own && (
          <button type="button" class="button" onClick={toggleGivingUp}>
            <Icon name="flag" /> {own.givesUp ? togetherWords.playOn : words.giveUp}
          </button>
        )}
        {own && <p class="aside">{togetherWords.giveUpMeans}</p>}
        <a class="button" href={TOGETHER} onClick={() => client.leave()}>
          <Icon name="home" /> {togetherWords.leave}
        </a>
      </div>
    </dialog>
  );
}
