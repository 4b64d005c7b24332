import type { JSX } from 'preact';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import { OVERTIME } from '../../play/modes.ts';
import { words } from '../words.ts';
import { NoveltyLine } from './novelty-card.tsx';

export function Instructions({
  entry,
  client,
  variant,
}: {
  entry: GameEntry;
  client: GameClient;
  variant: string;
}): JSX.Element {
  return (
    <>
      <ol class="instructions">
        {entry.words.instructions.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      {variant === OVERTIME && (
        <ul class="novelties" aria-label={words.modes.overtime}>
          {Object.values(client.novelties).map((novelty) => (
            <li key={novelty.name} class="novelty">
              <NoveltyLine novelty={novelty} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
