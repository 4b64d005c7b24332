import type { JSX } from 'preact';
import { Icon } from './icon.tsx';

const KEYS = { up: 1, left: 4, down: 2, right: 8 } as const;

/** Four keys that take turns to go down, or that show which of them are `held`: up 1, down 2, left 4, right 8. */
export function ArrowKeys({ held }: { held?: number }): JSX.Element {
  return (
    <div class={held === undefined ? 'arrow-keys for-keys' : 'arrow-keys shown'} aria-hidden="true">
      {Object.entries(KEYS).map(([way, bit]) => (
        <kbd key={way} class={way} data-down={((held ?? 0) & bit) !== 0 || undefined}>
          <Icon name="arrow" />
        </kbd>
      ))}
    </div>
  );
}
