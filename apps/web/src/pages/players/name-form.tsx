import { isolateName, type Player } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { rename } from '../../online/account.ts';
import { identity } from '../../storage/player-memory.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { useListeners } from '../../ui/hooks.ts';
import { announce } from '../../ui/notices.tsx';

type Answer = { readonly isError: boolean; readonly text: string };

/** A name that has been typed is saved on leaving, too. */
export function NameForm({ player }: { player: Player }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [answer, setAnswer] = useState<Answer>();
  const unsent = useRef<string>(undefined);

  useListeners((signal) => {
    function saveOnLeaving(): void {
      const name = unsent.current?.trim();
      unsent.current = undefined;
      const known = identity.refresh();
      if (!name || known?.id !== player.id || known.name === name) return;
      rename(name).then(
        (renamed) => announce(words.settings.key.adopted(isolateName(renamed.name))),
        (error: unknown) => announce(words.nameNotSaved(explainFailure(error))),
      );
    }
    addEventListener('pagehide', saveOnLeaving, { signal });
    signal.addEventListener('abort', saveOnLeaving);
  }, []);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    unsent.current = undefined;
    try {
      await rename(draft ?? player.name);
      setDraft(undefined);
      setAnswer({ isError: false, text: words.nameSaved });
      // Hands the keyboard back to the game, so that one more Enter plays again.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    } catch (error) {
      setAnswer({ isError: true, text: explainFailure(error) });
    }
  }

  return (
    <form class="name-form" onSubmit={save}>
      <label class="caption" for="player-name">
        {words.yourName}
      </label>
      <input
        id="player-name"
        class="field"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={draft ?? player.name}
        aria-invalid={answer?.isError}
        aria-describedby="name-answer"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          unsent.current = currentTarget.value;
          setDraft(currentTarget.value);
          setAnswer(undefined);
        }}
      />
      <button type="submit" class="button">
        {words.saveName}
      </button>
      <p id="name-answer" class="aside" aria-live="polite">
        {answer?.text}
      </p>
    </form>
  );
}
