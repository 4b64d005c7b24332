import { isPuzzle } from '@out-of-order/engine';
import { isolateName } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import type { Session } from '../../play/session.ts';
import type { VariantView } from '../../play/variant.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { playPath, racePath, runPath, TOGETHER } from '../paths.ts';
import { useDelivery } from './standing.tsx';

interface Props {
  readonly variant: VariantView;
  readonly session: Session;
  /** In a race. */
  readonly rival: Rival | undefined;
}

/** A few words and a link. Nobody else can watch a puzzle, or today's daily, so those link to the challenge. */
export function ShareButton({ variant, session, rival }: Props): JSX.Element {
  const { entry, formatScore } = variant;
  const { setup, score } = session.recording.run;
  const delivery = useDelivery(session.admission.value);
  const receipt = delivery?.status === 'verified' ? delivery.receipt : undefined;

  function text(): string {
    const isWatchable = receipt !== undefined && !setup.daily && !isPuzzle(variant);
    const path = isWatchable
      ? runPath(receipt.id)
      : setup.seats
        ? TOGETHER
        : playPath(entry, setup.variant, setup.daily);
    const game = setup.daily ? `${entry.words.title} · ${words.daily.title}` : variant.title;
    if (rival?.run)
      return `${words.share.race(formatScore(score), game, isolateName(rival.name))} ${location.origin}${racePath(entry, rival.run.id)}`;
    return `${words.share.text(formatScore(score), game, isWatchable)} ${location.origin}${path}`;
  }
  return <CopyButton label={words.share.label} text={text} isSquare />;
}
