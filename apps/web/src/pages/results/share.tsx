import { isPuzzle, type Run } from '@out-of-order/engine';
import { isolateName, type Receipt } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import type { VariantView } from '../../play/variant.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { linkTo, playPath, racePath, runPath, TOGETHER } from '../paths.ts';

interface Props {
  readonly variant: VariantView;
  readonly run: Pick<Run, 'setup' | 'score'>;
  /** Once the run is verified. */
  readonly receipt: Receipt | undefined;
  /** In a race. */
  readonly rival?: Rival | undefined;
}

/** A few words and a link. Nobody else can watch a puzzle, or today's daily, so those link to the challenge. */
export function ShareButton({ variant, run: { setup, score }, receipt, rival }: Props): JSX.Element {
  const { entry, formatScore } = variant;

  function text(): string {
    const isWatchable = receipt !== undefined && !setup.daily && !isPuzzle(variant);
    const path = isWatchable
      ? runPath(receipt.id)
      : setup.seats
        ? TOGETHER
        : playPath(entry, setup.variant, setup.daily);
    const game = setup.daily ? `${entry.words.title} · ${words.daily.title}` : variant.title;
    if (rival?.run)
      return `${words.share.race(formatScore(score), game, isolateName(rival.name))} ${linkTo(racePath(entry, rival.run.id))}`;
    return `${words.share.text(formatScore(score), game, isWatchable && !setup.seats)} ${linkTo(path)}`;
  }
  return <CopyButton label={words.share.label} text={text} isSquare />;
}
