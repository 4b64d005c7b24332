import type { JSX } from 'preact';
import { MUTE } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { useServices } from '../services.ts';
import { useKeyNames } from '../use-input.tsx';
import { Icon } from './icon.tsx';

export function MuteButton(): JSX.Element {
  const { preferences } = useServices();
  const nameKey = useKeyNames();
  return (
    <button
      type="button"
      class="button square"
      aria-label={words.mute}
      title={`${words.mute} (${nameKey(MUTE)})`}
      aria-pressed={preferences.muted.value}
      onClick={() => preferences.muted.write(!preferences.muted.value)}
    >
      <Icon name={preferences.muted.value ? 'silence' : 'sound'} />
    </button>
  );
}
