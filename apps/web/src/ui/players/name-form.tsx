import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rename } from '../../online/account.ts';
import { explainFailure } from '../explain-failure.ts';
import { words } from '../words.ts';

type Answer = { readonly isError: boolean; readonly text: string };

export function NameForm({ name }: { name: string }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [answer, setAnswer] = useState<Answer>();

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await rename(draft ?? name);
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
        value={draft ?? name}
        aria-invalid={answer?.isError}
        aria-describedby="name-answer"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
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
