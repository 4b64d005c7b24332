import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CATALOGUE } from '../../games/catalogue.ts';
import { ANY_KEY, BACK, DASH, MOVES, type Press, type RemappableAction } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap, useInputContext } from '../../ui/use-input.tsx';
import { Toggle } from './fields.tsx';

export function ControlSettings(): JSX.Element {
  const { input, preferences } = useServices();
  const { controls } = words;
  return (
    <>
      <h2 class="caption">{controls.title}</h2>
      <Toggle label={controls.grid} setting={preferences.arrowsFollowGrid} />
      <p class="aside">{controls.about}</p>
      <KeyGroup actions={[...MOVES, DASH]} />
      {CATALOGUE.map(
        ({ id, words: { title }, actions }) => actions && <KeyGroup key={id} title={title} actions={actions} />,
      )}
      <button type="button" class="button" onClick={() => input.keymap.reset()}>
        {controls.reset}
      </button>
      <p class="aside">{controls.gamepad}</p>
    </>
  );
}

function KeyGroup({ title, actions }: { title?: string; actions: readonly RemappableAction[] }): JSX.Element {
  const { input, notices } = useServices();
  const [awaited, setAwaited] = useState<RemappableAction>();
  const stopWaiting = (): void => setAwaited(undefined);

  function take({ code }: Press): void {
    if (awaited && !input.keymap.remap(actions, awaited, code)) notices.announce(words.controls.reserved);
    stopWaiting();
  }
  const handlers = [
    { action: BACK, run: stopWaiting },
    { action: ANY_KEY, run: take },
  ];
  useInputContext({ kind: 'dialog' }, handlers, awaited !== undefined);

  return (
    <fieldset class="key-group">
      {title && <legend class="aside">{title}</legend>}
      {actions.map((action) => (
        <button
          key={action.name}
          type="button"
          class="button"
          aria-pressed={action === awaited}
          onClick={() => setAwaited(action)}
          onBlur={stopWaiting}
        >
          {action === awaited ? words.controls.pressAKey : action.label()} <KeyCap action={action} />
        </button>
      ))}
    </fieldset>
  );
}
