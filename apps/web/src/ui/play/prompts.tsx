import type { JSX } from 'preact';
import type { Session } from '../../play/session.ts';
import { Icon } from '../widgets/icon.tsx';
import { words } from '../words.ts';

export function StartPrompt({ goal }: { goal: string }): JSX.Element {
  return (
    <div class="card prompt">
      <div class="arrow-keys for-keys" aria-hidden="true">
        {['up', 'left', 'down', 'right'].map((way) => (
          <kbd key={way} class={way}>
            <Icon name="arrow" />
          </kbd>
        ))}
      </div>
      <div>
        <b class="for-keys">{words.startByKeys}</b>
        <b class="for-touch">{words.startByTouch}</b>
        <p>{goal}</p>
      </div>
    </div>
  );
}

/** Three, two, one, go. A run that will not be ranked says so before it begins. */
export function CountIn({ session }: { session: Session }): JSX.Element | null {
  const phase = session.phase.value;
  const admission = session.admission.value;
  if (phase === 'playing') {
    return (
      <p class="count-in logo go" aria-hidden="true">
        {words.go}
      </p>
    );
  }
  if (phase !== 'counting-in') return null;
  return (
    <>
      <p class="count-in logo" key={session.beat.value}>
        {session.beat.value}
      </p>
      {admission?.isRanked === false && (
        <div class="card prompt" role="status">
          <Icon name="warning" />
          <div>
            <b>{words.unranked}</b>
            <p>{words.unrankedBecause[admission.reason]}</p>
          </div>
        </div>
      )}
    </>
  );
}
