import type { Pace } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { formatLength } from '../../language/run-length.ts';
import { words } from '../../language/words.ts';
import { type Diagnosis, stepsOf } from '../../play/diagnosis.ts';
import type { GameClient } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { secondsAtStep } from '../../play/step-clock.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { ReplayLink } from './replay-link.tsx';

/** The viewer opens this long before the fault, to show what led to it. A turn-based position shows that by itself. */
const RUN_UP_SECONDS: Readonly<Record<Pace, number>> = { 'real-time': 2, 'turn-based': 0 };

/** Undefined until it has been worked out. A takeover or a team has none, since part of the run is somebody else's play. */
export function useDiagnosis(client: GameClient, { recording, isTakeover, team }: Session): Diagnosis | undefined {
  const loading = useLoaded(async () => {
    if (isTakeover || team) return undefined;
    const diagnostician = await client.loadDiagnosis();
    return diagnostician.diagnose(stepsOf(client.game, recording.replay));
  }, [recording]);
  return loading.status === 'loaded' ? loading.value : undefined;
}

interface Props {
  readonly diagnosis: Diagnosis;
  readonly pace: Pace;
  readonly session: Session;
}

/** What went wrong, as a link to the moment at which it did. */
export function Fault({ diagnosis: { text, step }, pace, session }: Props): JSX.Element {
  // The viewer would let a player practise the round's seed.
  if (session.isTry)
    return (
      <p class="fault">
        <b>{text}</b>
      </p>
    );
  return (
    <ReplayLink class="fault" session={session} seconds={secondsAtStep(pace, step) - RUN_UP_SECONDS[pace]}>
      <b>{text}</b>
      <span>
        <Icon name="watch" />{' '}
        {pace === 'real-time' ? words.viewer.seeTime(formatLength(pace, step)) : words.viewer.seeMove(step + 1)}
      </span>
    </ReplayLink>
  );
}
