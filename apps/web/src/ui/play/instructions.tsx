import type { JSX } from 'preact';
import type { GameEntry } from '../../play/game-client.ts';

export function Instructions({ entry }: { entry: GameEntry }): JSX.Element {
  return (
    <ol class="instructions">
      {entry.words.instructions.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}
