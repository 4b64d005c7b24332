import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatLength } from '../../language/run-length.ts';
import { words } from '../../language/words.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import { RealTimeSession } from '../../play/real-time-session.ts';
import type { Phase, Session } from '../../play/session.ts';
import { stepAtSeconds } from '../../play/step-clock.ts';
import { useWatched } from '../../play/use-watched.ts';
import { viewVariant } from '../../play/variant.ts';
import { ForDevice } from '../../ui/hud/advice.tsx';
import { NewFeatureCard } from '../../ui/hud/feature-card.tsx';
import { useServices } from '../../ui/services.ts';
import { ArrowKeys } from '../../ui/widgets/arrow-keys.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { wordsIfUnsaved } from './unsaved.ts';

interface Props {
  readonly entry: GameEntry;
  readonly client: GameClient;
  readonly session: Session;
}

/** After this, a card may take the place of the coach's words, so that a slow learner meets nothing unexplained. */
const COACH_ALONE_SECONDS = 10;

/** One thing at a time, the most pressing first: that the run is unranked, how to start, the coach, a new feature. */
export function Message({
  entry,
  client,
  session,
  TeamPrompt,
}: Props & { TeamPrompt?: (() => JSX.Element) | undefined }): JSX.Element | null {
  const phase = session.phase.value;
  const admission = session.terms;
  const isRealTime = session instanceof RealTimeSession;
  const hasMoved = useWatched(session, () => session.hasBegun).value;
  const { earlierVersion } = viewVariant(entry, session.recording.run.setup);
  const unsaved = isRealTime ? undefined : wordsIfUnsaved(session);
  const awaitsFirstMove = isRealTime ? phase === 'ready' : phase === 'playing' && !hasMoved;
  const { Coach, onLearnt } = useCoach(client, session);
  const coachAloneFor = stepAtSeconds(client.game.pace, COACH_ALONE_SECONDS);
  const isCoachHeard = useWatched(session, () => session.recording.run.steps > coachAloneFor).value;

  if (admission?.isRanked === false && (awaitsFirstMove || phase === 'counting-in')) {
    return (
      <div class="card message prompt" role="status">
        <Icon name="warning" />
        <div>
          <b>{words.unranked}</b>
          <p>{words.unrankedBecause[admission.reason]}</p>
          {earlierVersion && <p>{words.underEarlierRules(earlierVersion)}</p>}
          {admission.isStandIn && <p>{words.daily.standIn}</p>}
          {unsaved && <p>{unsaved.notSaved}</p>}
        </div>
      </div>
    );
  }
  if (client.Guide) return <client.Guide session={session} />;
  if (TeamPrompt && (awaitsFirstMove || !isCoachHeard)) return <TeamPrompt />;
  if (awaitsFirstMove) return <StartPrompt entry={entry} session={session} />;
  return (
    <>
      {phase === 'playing' && (!Coach || isCoachHeard) && <NewFeatureCard client={client} session={session} />}
      {Coach && phase !== 'ending' && <Coach session={session} onLearnt={onLearnt} />}
    </>
  );
}

/** A game's coach, until this browser has once finished its lesson. In a takeover or a team, others do the deeds. */
function useCoach(
  { lesson, game }: GameClient,
  session: Session,
): { Coach: NonNullable<GameClient['lesson']>['Coach'] | undefined; onLearnt(): void } {
  const { memory } = useServices();
  const isTaught = !session.isTakeover && !session.team;
  const isLearnt = useWatched(
    session,
    () => lesson !== undefined && isTaught && session.countOf(lesson.event) >= lesson.times,
  ).value;
  const onLearnt = (): void => memory.noteLearnt(game.id);
  useLayoutEffect(() => {
    if (isLearnt) onLearnt();
  }, [isLearnt]);
  return { Coach: !isTaught || memory.lessons.value.includes(game.id) ? undefined : lesson?.Coach, onLearnt };
}

function StartPrompt({ entry, session }: Omit<Props, 'client'>): JSX.Element {
  const { start, goal } = entry.words;
  return (
    <div class="card message prompt">
      {entry.usesArrows ? <ArrowKeys /> : <entry.Emblem />}
      <div>
        <ForDevice {...start} byPad={words.controls.padStart} />
        <p>
          {session.isTakeover
            ? words.takeover.at(formatLength(entry.description.pace, session.recording.run.steps))
            : goal}
        </p>
      </div>
    </div>
  );
}

export function CountIn({ phase, beat }: { phase: Phase; beat: number }): JSX.Element | null {
  if (phase === 'playing') {
    return (
      <p class="count-in logo go" aria-hidden="true">
        {words.go}
      </p>
    );
  }
  return phase === 'counting-in' && beat > 0 ? (
    <p class="count-in logo" key={beat}>
      {beat}
    </p>
  ) : null;
}
