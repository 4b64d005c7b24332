import { isolateName } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { isRace } from '../../online/admission.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { playPath, racePath, runPath } from '../paths.ts';
import { nameBoard } from '../players/progress.tsx';
import { useDelivery } from './standing.tsx';

/** A few words and a link. A daily run cannot be watched today, so its link is to the challenge. */
export function ShareButton({ entry, session }: { entry: GameEntry; session: Session }): JSX.Element {
  const { setup, score } = session.recording.run;
  const delivery = useDelivery(session.admission.value);
  const receipt = delivery?.status === 'verified' ? delivery.receipt : undefined;

  function text(): string {
    const isWatchable = receipt !== undefined && !setup.daily;
    const path = isWatchable ? runPath(receipt.id) : playPath(entry, setup.variant, setup.daily);
    const game = setup.daily ? `${entry.words.title} · ${words.daily.title}` : nameBoard(entry, setup.variant);
    const rival = isRace(session.admission.value) ? session.ghost?.rival : undefined;
    if (rival?.run)
      return `${words.share.race(entry.formatScore(score), game, isolateName(rival.name))} ${location.origin}${racePath(entry, rival.run.id)}`;
    return `${words.share.text(entry.formatScore(score), game, isWatchable)} ${location.origin}${path}`;
  }
  return <CopyButton label={words.share.label} text={text} isSquare />;
}
