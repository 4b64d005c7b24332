import { findRules, type RulesRequest } from '@out-of-order/engine';
import type { JSX } from 'preact';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import { viewVariant } from '../../play/variant.ts';
import { FeatureLine } from '../../ui/hud/feature-card.tsx';
import { useKeyNames } from '../../ui/use-input.tsx';

export function Instructions({
  entry,
  client,
  setup,
}: {
  entry: GameEntry;
  client: GameClient;
  setup: RulesRequest;
}): JSX.Element {
  const found = findRules(client.game, setup);
  if (!found.valid) throw new RangeError(found.reason);
  const features = Object.values(client.featuresOf(client.game.start(found.rules, { seed: 0, daily: false })));
  const nameKey = useKeyNames();
  return (
    <>
      <ol class="instructions">
        {(client.instructions ?? entry.instructions)(nameKey, found.rules).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      {features.length > 0 && (
        <ul class="features" aria-label={viewVariant(entry, setup).label}>
          {features.map((feature) => (
            <li key={feature.name} class="feature">
              <FeatureLine feature={feature} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
