import { isolateName, NAME_LENGTH, type Player } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { useListeners } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { TextField } from '../../ui/widgets/text-field.tsx';
import './players.css';

type Answer = { readonly isError: boolean; readonly text: string };

/** A name that has been typed is saved on leaving, too. */
export function NameForm({ player }: { player: Player }): JSX.Element {
  const { account, memory, notices } = useServices();
  const [draft, setDraft] = useState<string>();
  const [answer, setAnswer] = useState<Answer>();
  const unsent = useRef<string>(undefined);
  const form = useRef<HTMLFormElement>(null);
  // The form may be the last thing in a panel that scrolls.
  useLayoutEffect(() => void (answer && form.current?.scrollIntoView({ block: 'nearest' })), [answer]);

  useListeners((signal) => {
    function saveOnLeaving(): void {
      const name = unsent.current?.trim();
      unsent.current = undefined;
      const known = memory.identity.refresh();
      if (!name || known?.id !== player.id || known.name === name) return;
      account.rename(name).then(
        (renamed) => notices.announce(words.settings.token.adopted(isolateName(renamed.name))),
        (error: unknown) => notices.announce(words.nameNotSaved(explainFailure(error))),
      );
    }
    addEventListener('pagehide', saveOnLeaving, { signal });
    signal.addEventListener('abort', saveOnLeaving);
  }, []);

  async function save(name: string): Promise<boolean> {
    unsent.current = undefined;
    try {
      await account.rename(name);
      setDraft(undefined);
      setAnswer({ isError: false, text: words.nameSaved });
      return true;
    } catch (error) {
      setAnswer({ isError: true, text: explainFailure(error) });
      return false;
    }
  }

  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const controls = [...event.currentTarget.elements];
    // Letting go of the focus hands the keyboard back to the page, so that one more Enter plays again.
    if (await save(draft ?? player.name))
      for (const control of controls) if (control instanceof HTMLElement) control.blur();
  }

  return (
    <form class="name-form" ref={form} onSubmit={submit}>
      <label class="caption" for="player-name">
        {words.yourName}
      </label>
      <TextField
        id="player-name"
        title={words.yourName}
        limit={NAME_LENGTH.most}
        dir="auto"
        spellcheck={false}
        value={draft ?? player.name}
        aria-invalid={answer?.isError}
        aria-describedby="name-answer"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onText={(text) => {
          unsent.current = text;
          setDraft(text);
          setAnswer(undefined);
        }}
        onDone={save}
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
