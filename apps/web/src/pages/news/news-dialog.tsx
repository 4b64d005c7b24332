import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { viewVariant } from '../../play/variant.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useModal } from '../../ui/widgets/dialog.tsx';
import { boardPath } from '../paths.ts';
import './news.css';

/** After Hours alone has hundreds of boards. The player's own page lists them all. */
const MOST_BESTS = 3;

interface ChangedGame {
  readonly entry: GameEntry;
  readonly changes: string | undefined;
}

interface Props {
  readonly games: readonly ChangedGame[];
  onRead(): void;
}

export function NewsDialog({ games, onRead }: Props): JSX.Element {
  const dialog = useModal();
  return (
    <dialog class="news" ref={dialog} aria-labelledby="news-title" onClose={onRead}>
      <div class="panel">
        <h2 id="news-title">{words.news.title}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, and may hold no link to reach it by. */}
        <div class="scrolls" tabIndex={0}>
          {games.map((game) => (
            <GameNews key={game.entry.id} {...game} onLeave={onRead} />
          ))}
          <p class="aside">{words.news.boardsKept}</p>
        </div>
        <button type="button" class="button primary" onClick={() => dialog.current?.close()} ref={focusOnArrival}>
          {words.news.done}
        </button>
      </div>
    </dialog>
  );
}

function GameNews({ entry, changes, onLeave }: ChangedGame & { onLeave(): void }): JSX.Element | null {
  const { bests } = useServices();
  if (changes === undefined) return null;
  const earlier = bests.listOf(entry.id).filter((best) => viewVariant(entry, best).earlierVersion);
  return (
    <section>
      <entry.Emblem />
      <h3>{entry.words.title}</h3>
      <p>{changes}</p>
      {earlier.slice(0, MOST_BESTS).map((best) => {
        const variant = viewVariant(entry, best);
        return (
          <a key={variant.label} href={boardPath(variant)} onClick={onLeave}>
            {variant.label}: <b>{variant.formatScore(best.score)}</b>
          </a>
        );
      })}
    </section>
  );
}
