import type { JSX } from 'preact';
import { useRoute } from 'preact-iso/router';
import { findEntry } from '../../games/catalogue.ts';
import { ApiError } from '../../online/api.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { usePageTitle } from '../hooks.ts';
import { usePlay } from '../use-play.ts';
import { Icon } from '../widgets/icon.tsx';
import { StageWindow } from '../widgets/stage-window.tsx';
import { NotFound } from '../widgets/trouble.tsx';
import { words } from '../words.ts';
import { BoardPicker } from './board-picker.tsx';
import { BoardTable } from './board-table.tsx';
import { type Board, useBoard } from './use-board.ts';

export function BoardPage(): JSX.Element {
  const { game, variant = '' } = useRoute().params;
  const entry = findEntry(game);
  return entry ? <BoardScreen entry={entry} variant={variant} /> : <NotFound />;
}

function BoardScreen({ entry, variant }: { entry: GameEntry; variant: string }): JSX.Element {
  const play = usePlay();
  usePageTitle(`${entry.words.title} ${words.leaderboard}`);

  return (
    <main class="board-page">
      <StageWindow />
      <section class="panel">
        <h1 class="unseen">{`${entry.words.title} ${words.leaderboard}`}</h1>
        <BoardPicker entry={entry} variant={variant} />
        <BoardRows key={`${entry.id} ${variant}`} entry={entry} variant={variant} />
        <p class="aside board-promise">
          <Icon name="verified" /> {words.promise}
        </p>
        <div class="actions">
          <button type="button" class="button primary" onClick={() => play(entry, variant)}>
            <Icon name="play" /> {words.play}
          </button>
          <a class="button" href="/">
            <Icon name="home" /> {words.home}
          </a>
        </div>
      </section>
    </main>
  );
}

function BoardRows({ entry, variant }: { entry: GameEntry; variant: string }): JSX.Element {
  const board = useBoard(entry.id, variant);
  return (
    <>
      {board.total !== undefined && <p class="aside">{words.board.players(board.total)}</p>}
      <div class="board-rows">
        {board.rows.length > 0 && <BoardTable entry={entry} rows={board.rows} showsDates />}
        <BoardFoot board={board} />
      </div>
      {board.ownRow && (
        <div class="own-row">
          <BoardTable entry={entry} rows={[board.ownRow]} showsDates />
        </div>
      )}
    </>
  );
}

function BoardFoot({ board }: { board: Board }): JSX.Element | null {
  if (board.status === 'loading') return <p class="board-note loading">{words.loading}</p>;
  if (board.status === 'failed') {
    return (
      <div class="board-note" role="alert">
        <p>
          {words.board.failed} {(board.error instanceof ApiError && board.error.problem?.detail) || words.noAnswer}
        </p>
        <button type="button" class="button" onClick={board.loadMore}>
          {words.tryAgain}
        </button>
      </div>
    );
  }
  if (board.total === 0) return <p class="board-note">{words.board.empty}</p>;
  if (!board.hasMore) return null;
  return (
    <div class="board-note">
      <button type="button" class="button" onClick={board.loadMore}>
        {words.board.more}
      </button>
    </div>
  );
}
