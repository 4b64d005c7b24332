import type { Member } from '@out-of-order/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { isProblem } from '../../online/api.ts';
import type { VariantView } from '../../play/variant.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { useServices } from '../../ui/services.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { MedalMarks } from '../../ui/widgets/medal.tsx';
import { BoardTable } from './board-table.tsx';
import { FindPlayerButton } from './find-player.tsx';
import type { Board, BoardContents } from './use-board.ts';
import { boardWords } from './words.ts';

interface Props {
  readonly variant: VariantView;
  readonly board: Board;
  readonly isPast: boolean;
  readonly isLeague: boolean;
  readonly isOfBots: boolean;
  readonly areReplaysWithheld: boolean;
  /** On a league's board. */
  readonly members: readonly Member[] | undefined;
  /** Buttons to go beside those for paging. */
  readonly children: ComponentChildren;
}

export function BoardRows({
  variant,
  board,
  isPast,
  isLeague,
  isOfBots,
  areReplaysWithheld,
  members,
  children,
}: Props): JSX.Element {
  const { contents, error, goBack, goOn, goTo, refresh } = board;
  const { page, centre, ownRow } = contents ?? {};
  const ownId = useServices().memory.identity.value?.id;
  const isTurnedAway = isProblem(error, 'not-found') || isProblem(error, 'unauthorized');
  const failure =
    error !== undefined &&
    (isLeague && !members && isTurnedAway
      ? boardWords.notYourLeague
      : `${words.board.failed} ${explainFailure(error)}`);
  const list = useRef<HTMLDivElement>(null);
  const turnPage = (go: (() => void) | undefined) => (): void => {
    go?.();
    list.current?.scrollTo(0, 0);
  };
  useLayoutEffect(() => {
    // The marked row is sticky, so it is found by its neighbour.
    if (centre) list.current?.querySelector('tr:has(+ [aria-current])')?.scrollIntoView({ block: 'center' });
  }, [centre]);
  const isEarlier = variant.version < variant.newestVersion;
  const emptyNow = isEarlier ? words.board.emptyEarlier : isOfBots ? boardWords.noBots : words.board.empty;
  const countSolo = isOfBots ? boardWords.countBots : words.board.players;
  const isOwnRowListed = page?.entries.some(({ run }) => run === ownRow?.run);

  return (
    <div class="board-main">
      <div class="scrolls" ref={list}>
        {isEarlier && <p class="aside">{words.board.earlierRules(variant.newestVersion)}</p>}
        {isOfBots && (
          <p class="aside">
            {boardWords.aboutBots} <code translate={false}>out-of-order play --help</code>
          </p>
        )}
        {failure && (
          <div class="board-note" role="alert">
            <p>{failure}</p>
            <button type="button" class="button" onClick={refresh}>
              {words.tryAgain}
            </button>
          </div>
        )}
        {!page && !failure && <p class="board-note loading">{words.loading}</p>}
        {page?.total === 0 && (
          <div class="board-note">
            <Icon name="trophy" />
            <p>{isPast ? words.board.emptyPast : emptyNow}</p>
            <MedalMarks variant={variant} score={0} />
          </div>
        )}
        {page && page.total > 0 && (
          <BoardTable
            variant={variant}
            rows={page.entries}
            caption={(variant.seats > 1 ? words.team.count : countSolo)(page.total)}
            areReplaysWithheld={areReplaysWithheld}
            markedIds={centre ? [centre] : undefined}
            members={members}
          />
        )}
      </div>
      {ownRow && !isOwnRowListed && (
        <div class="own-row">
          <BoardTable variant={variant} rows={[ownRow]} members={members} />
        </div>
      )}
      {contents && <OwnStanding variant={variant} contents={contents} />}
      <div class="actions">
        {(goBack || goOn) && (
          <>
            <IconButton icon="left" label={words.board.earlier} isDisabled={!goBack} onClick={turnPage(goBack)} />
            <IconButton icon="right" label={words.board.later} isDisabled={!goOn} onClick={turnPage(goOn)} />
            {ownRow && <IconButton icon="crosshair" label={words.board.aroundMe} onClick={() => goTo(ownId)} />}
          </>
        )}
        {page && page.total > 0 && <FindPlayerButton board={board} members={members} />}
        {children}
      </div>
    </div>
  );
}

/** The player's percentile, if it is one to be proud of, and the score that would take the next place. An equal score shares that place. */
function OwnStanding({
  variant,
  contents: { page, ownRow, ahead },
}: {
  variant: VariantView;
  contents: BoardContents;
}): JSX.Element | null {
  if (!ownRow || page.total < 2) return null;
  const percent = Math.ceil((100 * ownRow.rank) / page.total);
  return (
    <p class="own-standing">
      <b class="tag">{percent <= 50 ? boardWords.top(percent) : boardWords.outOf(ownRow.rank, page.total)}</b>
      {ahead ? boardWords.toTake(variant.formatScore(ahead.score), ahead.rank) : boardWords.leads}
    </p>
  );
}
