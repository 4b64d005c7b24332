import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import { OVERTIME } from '../../play/modes.ts';
import { FeatureLine } from '../../ui/hud/feature-card.tsx';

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
        <ul class="features" aria-label={words.modes.overtime}>
          {Object.values(client.features).map((feature) => (
            <li key={feature.name} class="feature">
              <FeatureLine feature={feature} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
