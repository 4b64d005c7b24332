import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { muted } from '../../storage/preferences.ts';
import { Icon } from './icon.tsx';

export function MuteButton(): JSX.Element {
  return (
    <button
      type="button"
      class="button square"
      aria-label={words.mute}
      title={`${words.mute} (${words.keys.mute})`}
      aria-pressed={muted.value}
      onClick={() => muted.write(!muted.value)}
    >
      <Icon name={muted.value ? 'silence' : 'sound'} />
    </button>
  );
}
