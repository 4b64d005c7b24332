import type { Sent } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LEVELS } from '../../games/catalogue.ts';
import { START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { LiveRun } from '../../online/live-run.ts';
import { describeRank } from '../../online/rivals.ts';
import type { RoomClient } from '../../online/room-client.ts';
import type { GameClient } from '../../play/game-client.ts';
import type { Recording } from '../../play/recording.ts';
import type { RoomSession } from '../../play/room-session.ts';
import { viewVariant } from '../../play/variant.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useMenu } from '../../ui/use-input.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { SeatBadge } from '../../ui/widgets/seat-badge.tsx';
import { keepStars } from '../level/gain.ts';
import { Outcome } from '../level/outcome.tsx';
import { nextForTeam } from '../level/way-on.ts';
import { levelWords } from '../level/words.ts';
import { runPath, TOGETHER } from '../paths.ts';
import { RunFigures, RunScore } from '../results/run-figures.tsx';
import { ShareButton } from '../results/share.tsx';
import { Neighbours, type Verdict, VerdictLine } from '../results/standing.tsx';
import { stillTapping } from '../results/still-tapping.ts';
import { TEAM_GAME } from './level-choice.tsx';
import { ReadyButton } from './room-lobby.tsx';
import { ConnectionNote } from './room-notes.tsx';
import { ownSeatIn } from './use-room.ts';
import { explainFarewell, togetherWords } from './words.ts';
import '../level/level.css';
import '../results/results.css';

interface Props {
  readonly client: RoomClient;
  readonly run: LiveRun;
  readonly game: GameClient;
  readonly session: RoomSession;
  readonly recording: Recording;
  toLobby(): void;
}

export function RoomResults({ client, run: { header }, game, session, recording, toLobby }: Props): JSX.Element {
  const { account, career, input } = useServices();
  const { run } = recording;
  const variant = viewVariant(TEAM_GAME, run.setup);
  const level = LEVELS.find(({ name }) => name === variant.name);
  const room = client.room.value as Sent<'room'>;
  const result = client.result.value;
  const farewell = client.farewell.value;
  const hasBot = header.team.includes(null);
  const earnsStars = level && header.seat !== null && !hasBot;
  useMemo(() => earnsStars && keepStars(level, { recording }, career), [recording]);
  useLayoutEffect(() => void (earnsStars && result?.status === 'stored' && account.syncCareer()), [result?.status]);
  useMenu({}, [...stillTapping(session.controls), { action: START, run: () => input.focus.press() }]);

  return (
    <section class="panel results" aria-label={words.results}>
      <div class="results-body">
        <div class="results-run">
          <h2>{run.gaveUp ? words.gaveUp : game.headline(run.state)}</h2>
          <div>
            <RunScore variant={variant} score={run.score} />
          </div>
          {level && <Outcome level={level} session={{ recording }} />}
          <RunFigures entry={TEAM_GAME} client={game} recording={recording} />
        </div>
        <div class="standing">
          <VerdictLine {...verdictOn(result, hasBot)} />
          {result?.receipt?.rank && (
            <Neighbours
              variant={variant}
              entrant={result.team}
              isOfBots={result.receipt.bots}
              team={header.team.map((player) => player?.id)}
              target="_blank"
            />
          )}
          {farewell ? <p role="alert">{explainFarewell(farewell)}</p> : <Readiness room={room} />}
        </div>
      </div>
      <div class="actions room-actions">
        <div>
          {farewell ? (
            <a class="button primary" href={TOGETHER}>
              {togetherWords.newRoom}
            </a>
          ) : (
            <WaysOn client={client} room={room} played={variant.name} toLobby={toLobby} />
          )}
        </div>
        <div>
          {!farewell && !isAloneIn(room) && (
            <button type="button" class="button" onClick={toLobby}>
              <Icon name="team" />
              {togetherWords.lobby}
            </button>
          )}
          {result?.receipt && (
            // In a tab of its own, so that watching does not give up the seat.
            <a
              class="button square"
              href={runPath(result.receipt.id)}
              target="_blank"
              rel="noreferrer"
              aria-label={words.viewer.watchOwn}
              title={words.viewer.watchOwn}
            >
              <Icon name="watch" />
            </a>
          )}
          <ShareButton variant={variant} run={run} receipt={result?.receipt} />
          <HomeButton to={TOGETHER} label={togetherWords.leave} />
        </div>
      </div>
    </section>
  );
}

function isAloneIn({ seat, seats }: Sent<'room'>): boolean {
  return seat !== null && seats.length < 2;
}

function verdictOn(result: Sent<'result'> | undefined, hasBot: boolean): Verdict {
  const { status = 'checking', receipt } = result ?? {};
  if (receipt) {
    const title = receipt.rank ? `${words.verified} · ${describeRank(receipt.rank, receipt.bots)}` : words.verified;
    return {
      icon: 'verified',
      title,
      detail: receipt.personalBest ? togetherWords.teamBest : togetherWords.earlierBestHolds,
    };
  }
  if (status === 'checking') return { icon: 'waiting', title: words.checking };
  if (status === 'waiting') return { icon: 'waiting', ...togetherWords.storing };
  const detail = status === 'failed' ? togetherWords.notStored : hasBot ? words.wasUnrankedBecause.bot : '';
  return { icon: 'warning', title: words.unranked, detail };
}

/** Who has pressed for the next run. */
function Readiness({ room }: { room: Sent<'room'> }): JSX.Element {
  return (
    <ul class="readiness" aria-label={togetherWords.seats}>
      {room.seats.map(({ player, isReady, presence }, seat) => (
        <li key={seat}>
          <SeatBadge seat={seat} />
          <bdi>{player?.name ?? togetherWords.controllers.bot}</bdi>
          {presence !== 'here' ? (
            <span class="aside">{togetherWords.presence[presence]}</span>
          ) : (
            isReady && <span class="tag is-ready">{togetherWords.ready}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

interface WaysOnProps extends Pick<Props, 'client' | 'toLobby'> {
  readonly room: Sent<'room'>;
  readonly played: string;
}

/** The host's press also says which level. Everybody else's button names the level that the room is on. */
function WaysOn({ client, room, played, toLobby }: WaysOnProps): JSX.Element {
  const { career } = useServices();
  const own = ownSeatIn(room);
  if (!client.isLinked.value) return <ConnectionNote client={client} />;
  // Alone, there is nothing to be ready for, and the lobby has the room's link.
  if (isAloneIn(room)) {
    return (
      <button type="button" class="button primary" onClick={toLobby} ref={focusOnArrival}>
        <Icon name="plus" />
        {togetherWords.invite}
      </button>
    );
  }
  const next = own?.isHost && !own.isReady ? nextForTeam(played, career.stars) : undefined;
  if (!next) {
    const label = room.variant === played ? words.playAgain : viewVariant(TEAM_GAME, { variant: room.variant }).label;
    return <ReadyButton client={client} room={room} label={label} />;
  }
  function playAgain(): void {
    client.send({ type: 'choose', variant: played });
    client.send({ type: 'ready', isReady: true });
  }
  return (
    <>
      <ReadyButton
        client={client}
        room={room}
        label={levelWords.next}
        onReady={() => client.send({ type: 'choose', variant: next.name })}
      />
      <button type="button" class="button" onClick={playAgain}>
        {words.playAgain}
      </button>
    </>
  );
}
