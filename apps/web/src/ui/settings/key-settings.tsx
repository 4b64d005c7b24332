import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { adoptKey, replaceKey } from '../../online/account.ts';
import { identity, keptKeyOf } from '../../player-memory.ts';
import { announce } from '../notices.tsx';
import { CopyButton } from '../widgets/copy-button.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { words } from '../words.ts';

/** The player's token, which is all there is to signing in. */
export function KeySettings(): JSX.Element {
  const player = identity.value;
  const [asking, ask] = useState<'replace' | 'adopt'>();
  const { key } = words.settings;
  const close = (): void => ask(undefined);

  async function adopt(form: FormData): Promise<void> {
    const { name } = await adoptKey(String(form.get('key')).trim());
    announce(key.adopted(name));
  }

  return (
    <>
      <h2 class="caption">{key.title}</h2>
      <p class="aside">{key.about}</p>
      <div class="actions">
        {player && (
          <CopyButton label={key.copy} text={() => player.token} onCopied={() => keptKeyOf.write(player.id)} />
        )}
        <button type="button" class="button" onClick={() => ask('adopt')}>
          {key.adopt}
        </button>
        {player && (
          <button type="button" class="button" onClick={() => ask('replace')}>
            {key.replace}
          </button>
        )}
      </div>
      {asking === 'replace' && (
        <Dialog
          title={key.replace}
          confirm={key.replaceConfirm}
          onConfirm={() => replaceKey().then(() => announce(key.replaced))}
          onClose={close}
        >
          <p>{key.replaceWarning}</p>
        </Dialog>
      )}
      {asking === 'adopt' && (
        <Dialog title={key.adopt} confirm={key.adoptConfirm} onConfirm={adopt} onClose={close}>
          {player && <p>{key.adoptWarning(player.name)}</p>}
          <label class="labelled">
            {key.title}
            <input class="field" name="key" required autocomplete="off" spellcheck={false} />
          </label>
        </Dialog>
      )}
    </>
  );
}
