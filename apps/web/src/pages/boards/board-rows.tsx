import { isDailyOpen } from '@out-of-order/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../../language/words.ts';
import type { VariantView } from '../../play/variant.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { MedalMarks } from '../../ui/widgets/medal.tsx';
import type { BoardView } from '../paths.ts';
import type { TodayView } from '../use-today.ts';
import { BoardTable } from './board-table.tsx';
import { useBoard } from './use-board.ts';

interface Props {
  readonly variant: VariantView;
  readonly view: BoardView;
  readonly today: TodayView;
  /** Buttons to go beside those for paging. */
  readonly children: ComponentChildren;
}

export function BoardRows({ variant, view: { period, date, isLiveOnly }, today, children }: Props): JSX.Element {
  const { page, isAroundOwnRow, ownRow, failure, goBack, goOn, goToOwnRow, refresh } = useBoard(
    variant.entry.id,
    variant.name,
    {
      rules: variant.earlierVersion ?? 'current',
      seats: variant.seats > 1 ? variant.seats : undefined,
      period,
      date,
      live: isLiveOnly ? 'true' : undefined,
    },
  );
  const list = useRef<HTMLDivElement>(null);
  const turnPage = (go: (() => void) | undefined) => (): void => {
    go?.();
    list.current?.scrollTo(0, 0);
  };
  useLayoutEffect(() => {
    // The player's own row is sticky, so it is found by its neighbour.
    if (isAroundOwnRow) list.current?.querySelector('tr:has(+ [aria-current])')?.scrollIntoView({ block: 'center' });
  }, [isAroundOwnRow]);
  const isEarlier = variant.version < variant.newestVersion;
  const emptyNow = isEarlier ? words.board.emptyEarlier : words.board.empty;
  const isOwnRowListed = page?.entries.some(({ run }) => run === ownRow?.run);

  return (
    <div class="board-main">
      <div class="scrolls" ref={list}>
        {isEarlier && <p class="aside">{words.board.earlierRules(variant.newestVersion)}</p>}
        {failure && (
          <div class="board-note" role="alert">
            <p>
              {words.board.failed} {failure}
            </p>
            <button type="button" class="button" onClick={refresh}>
              {words.tryAgain}
            </button>
          </div>
        )}
        {!page && !failure && <p class="board-note loading">{words.loading}</p>}
        {page?.total === 0 && (
          <div class="board-note">
            <Icon name="trophy" />
            <p>{date && date !== today.date ? words.board.emptyPast : emptyNow}</p>
            <MedalMarks variant={variant} score={0} />
          </div>
        )}
        {page && page.total > 0 && (
          <BoardTable
            variant={variant}
            rows={page.entries}
            caption={(variant.seats > 1 ? words.team.count : words.board.players)(page.total)}
            areReplaysWithheld={period === 'daily' && isDailyOpen(date ?? today.date, today.now)}
          />
        )}
      </div>
      {ownRow && !isOwnRowListed && (
        <div class="own-row">
          <BoardTable variant={variant} rows={[ownRow]} />
        </div>
      )}
      <div class="actions">
        {(goBack || goOn) && (
          <>
            <IconButton icon="left" label={words.board.earlier} isDisabled={!goBack} onClick={turnPage(goBack)} />
            <IconButton icon="right" label={words.board.later} isDisabled={!goOn} onClick={turnPage(goOn)} />
            {ownRow && <IconButton icon="crosshair" label={words.board.aroundMe} onClick={goToOwnRow} />}
          </>
        )}
        {children}
      </div>
    </div>
  );
}
