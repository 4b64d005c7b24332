import type { NewPlayer } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { EnterTokenButton } from '../players/token-choices.tsx';

const says = words.settings.token;

/** The player's token, which works at any address. */
export function TokenSettings(): JSX.Element | null {
  const { account, memory, notices, tokens } = useServices();
  const player = memory.identity.value;
  // Until the server has answered, either token may be the one that no longer works.
  const isInDoubt = player !== undefined && memory.nextToken.value?.old === player.token;
  if (tokens.isStale.value) return null;

  async function replace({ token }: NewPlayer): Promise<void> {
    if (!(await tokens.replace(token))) notices.announce(says.refused);
  }

  /** A browser copies only during the click, so the server is asked afterwards whether the token still works. */
  async function confirmCopy({ id }: NewPlayer): Promise<void> {
    memory.keptTokenOf.write(id);
    await account.checkIn().catch(() => {});
    if (tokens.isStale.peek()) notices.announce(says.copiedStale);
  }

  return (
    <>
      <h2 class="caption">{says.title}</h2>
      <p class="aside">{isInDoubt ? says.replacing : says.about}</p>
      <div class="actions">
        {player && !isInDoubt && (
          <CopyButton
            label={says.copy}
            text={() => (memory.identity.refresh() ?? player).token}
            onCopied={() => confirmCopy(player)}
          />
        )}
        <EnterTokenButton />
        {player && (
          <DialogButton
            key={player.id}
            title={says.replace}
            confirm={says.replaceConfirm}
            onConfirm={() => replace(player)}
          >
            <p>{says.replaceWarning}</p>
          </DialogButton>
        )}
      </div>
    </>
  );
}
