import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { Binding } from '../../input/bindings.ts';
import { keyOf, MOVEMENT, rebind } from '../../input/bindings.ts';
import { labelOfKey } from '../../input/key-labels.ts';
import { words } from '../../language/words.ts';
import { arrowsFollowGrid, chosenKeys } from '../../storage/preferences.ts';
import { announce } from '../../ui/notices.tsx';
import { Toggle } from './fields.tsx';

export function ControlSettings(): JSX.Element {
  const { controls } = words;
  return (
    <>
      <h2 class="caption">{controls.title}</h2>
      <Toggle label={controls.grid} setting={arrowsFollowGrid} />
      <p class="aside">{controls.about}</p>
      <KeyGroup bindings={Object.values(MOVEMENT)} />
      {CATALOGUE.map(
        ({ id, words: { title }, bindings }) => bindings && <KeyGroup key={id} title={title} bindings={bindings} />,
      )}
      <button type="button" class="button" onClick={() => chosenKeys.write({})}>
        {controls.reset}
      </button>
      <p class="aside">{controls.gamepad}</p>
    </>
  );
}

function KeyGroup({ title, bindings }: { title?: string; bindings: readonly Binding[] }): JSX.Element {
  const [awaited, setAwaited] = useState<Binding>();

  function take(event: KeyboardEvent): void {
    if (!awaited || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code !== 'Escape' && !rebind(bindings, awaited, event.code)) announce(words.controls.reserved);
    setAwaited(undefined);
  }

  return (
    <fieldset class="key-group">
      {title && <legend class="aside">{title}</legend>}
      {bindings.map((binding) => (
        <button
          key={binding.id}
          type="button"
          class="button"
          aria-pressed={binding === awaited}
          onClick={() => setAwaited(binding)}
          onKeyDown={take}
          onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
          onBlur={() => setAwaited(undefined)}
        >
          {binding === awaited ? words.controls.pressAKey : binding.label} <kbd>{labelOfKey(keyOf(binding))}</kbd>
        </button>
      ))}
    </fieldset>
  );
}
