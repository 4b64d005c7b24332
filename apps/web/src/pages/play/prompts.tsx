import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { isRace } from '../../online/admission.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { RealTimeSession } from '../../play/real-time-session.ts';
import type { Session } from '../../play/session.ts';
import { useWatched } from '../../play/use-watched.ts';
import { ArrowKeys } from '../../ui/widgets/arrow-keys.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';

/** How to make the first move, the count-in, and the warning that a run will not be ranked. */
export function Prompts({ entry, session }: { entry: GameEntry; session: Session }): JSX.Element {
  const phase = session.phase.value;
  const admission = session.terms;
  const isRealTime = session instanceof RealTimeSession;
  const hasMoved = useWatched(session, () => session.recording.run.steps > 0).value;
  const awaitsFirstMove = isRealTime ? phase === 'ready' : phase === 'playing' && !hasMoved;

  return (
    <>
      {isRealTime && <CountIn session={session} />}
      {admission?.isRanked === false && (awaitsFirstMove || phase === 'counting-in') ? (
        <div class="card prompt" role="status">
          <Icon name="warning" />
          <div>
            <b>{words.unranked}</b>
            <p>{words.unrankedBecause[admission.reason]}</p>
            {admission.isStandIn && <p>{words.daily.standIn}</p>}
            {!isRealTime && isRace(admission) && <p>{words.race.notSaved}</p>}
          </div>
        </div>
      ) : (
        awaitsFirstMove && <StartPrompt entry={entry} />
      )}
    </>
  );
}

function StartPrompt({ entry }: { entry: GameEntry }): JSX.Element {
  const { start, goal } = entry.words;
  return (
    <div class="card prompt">
      {entry.usesArrows ? <ArrowKeys /> : <entry.Emblem />}
      <div>
        <b class="for-keys">{start.byKeys}</b>
        <b class="for-touch">{start.byTouch}</b>
        <b class="for-pad">{words.controls.padStart}</b>
        <p>{goal}</p>
      </div>
    </div>
  );
}

function CountIn({ session }: { session: RealTimeSession }): JSX.Element | null {
  const phase = session.phase.value;
  if (phase === 'playing') {
    return (
      <p class="count-in logo go" aria-hidden="true">
        {words.go}
      </p>
    );
  }
  return phase === 'counting-in' ? (
    <p class="count-in logo" key={session.beat.value}>
      {session.beat.value}
    </p>
  ) : null;
}
