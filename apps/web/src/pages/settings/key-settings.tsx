import type { NewPlayer } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { checkIn } from '../../online/account.ts';
import { isKeyStale, replaceKey } from '../../online/keys.ts';
import { identity, keptKeyOf, nextKey } from '../../storage/player-memory.ts';
import { announce } from '../../ui/notices.tsx';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { EnterKeyButton } from '../players/key-choices.tsx';

const { key } = words.settings;

/** The player's token, which is all there is to signing in. */
export function KeySettings(): JSX.Element | null {
  const player = identity.value;
  // Until the server has answered, either key may be the dead one.
  const isInDoubt = player !== undefined && nextKey.value?.old === player.token;
  if (isKeyStale.value) return null;

  return (
    <>
      <h2 class="caption">{key.title}</h2>
      <p class="aside">{isInDoubt ? key.replacing : key.about}</p>
      <div class="actions">
        {player && !isInDoubt && (
          <CopyButton
            label={key.copy}
            text={() => (identity.refresh() ?? player).token}
            onCopied={() => confirmCopy(player)}
          />
        )}
        <EnterKeyButton />
        {player && (
          <DialogButton
            key={player.id}
            title={key.replace}
            confirm={key.replaceConfirm}
            onConfirm={() => replace(player)}
          >
            <p>{key.replaceWarning}</p>
          </DialogButton>
        )}
      </div>
    </>
  );
}

async function replace({ token }: NewPlayer): Promise<void> {
  if (!(await replaceKey(token))) announce(key.refused);
}

/** A browser copies only during the click, so the server is asked afterwards whether the key still works. */
async function confirmCopy({ id }: NewPlayer): Promise<void> {
  keptKeyOf.write(id);
  await checkIn().catch(() => {});
  if (isKeyStale.peek()) announce(key.copiedStale);
}
