import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { boardPath } from '../paths.ts';
import { words } from '../words.ts';

/** Tabs for the games, and the chosen game's own way of picking a variant. */
export function BoardPicker({ entry, variant }: { entry: GameEntry; variant: string }): JSX.Element {
  const { route } = useLocation();
  const { VariantPicker } = entry;
  return (
    <>
      <nav class="tabs" aria-label={words.board.games}>
        {CATALOGUE.map((each) => (
          <a
            key={each.id}
            href={boardPath(each)}
            aria-current={each === entry ? 'page' : undefined}
            aria-label={each.words.title}
          >
            <each.Emblem />
            <span>{each.words.title}</span>
          </a>
        ))}
      </nav>
      {VariantPicker && (
        <VariantPicker variant={variant} onChange={(chosen) => route(boardPath(entry, chosen), true)} />
      )}
    </>
  );
}
