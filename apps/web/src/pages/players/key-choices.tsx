import { isolateName, type Player } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { adoptKey, startAfresh } from '../../online/account.ts';
import { isKeyStale, tidyKey } from '../../online/keys.ts';
import { identity } from '../../storage/player-memory.ts';
import { Refusal } from '../../ui/explain-failure.ts';
import { announce } from '../../ui/notices.tsx';
import { DialogButton } from '../../ui/widgets/dialog.tsx';

const { key } = words.settings;

function welcome({ name }: Player): void {
  announce(key.adopted(isolateName(name)));
}

export function EnterKeyButton(): JSX.Element {
  const player = identity.value;

  async function adopt(form: FormData): Promise<void> {
    const adopted = await adoptKey(tidyKey(String(form.get('key'))));
    if (!adopted) throw new Refusal(key.unknown);
    welcome(adopted);
  }

  return (
    <DialogButton title={key.adopt} confirm={key.adoptConfirm} onConfirm={adopt}>
      {player && !isKeyStale.value && <p>{key.adoptWarning(isolateName(player.name))}</p>}
      <label class="labelled">
        {key.title}
        <input class="field" name="key" required autocomplete="off" autocapitalize="off" spellcheck={false} />
      </label>
    </DialogButton>
  );
}

/** The two ways on for someone whose key no longer works. */
export function StaleKeyChoices(): JSX.Element {
  const name = isolateName(identity.value?.name ?? '');
  return (
    <div class="stale-key">
      <p role="alert">{key.stale(name)}</p>
      <div class="actions">
        <EnterKeyButton />
        <DialogButton title={key.afresh} confirm={key.afreshConfirm} onConfirm={() => startAfresh().then(welcome)}>
          <p>{key.afreshWarning(name)}</p>
        </DialogButton>
      </div>
    </div>
  );
}
