import type { NewPlayer } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { download } from '../../ui/download.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { useServices } from '../../ui/services.ts';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';

export function DataSettings({ player }: { player: NewPlayer }): JSX.Element {
  const { account, api, notices, tokens } = useServices();
  const { settings } = words;
  const save = (): Promise<void> =>
    tokens
      .withLatest(player.token, (token) => api.exportOwnData(token))
      .then(
        (data) => download('out-of-order-data.json', JSON.stringify(data)),
        (error: unknown) => notices.announce(explainFailure(error)),
      );
  const erase = (): Promise<void> =>
    account.delete(player).catch((error: unknown) => {
      // The dialog closes once the token is stale, so a notice has to say it.
      if (tokens.isStale.peek()) notices.announce(settings.notErased);
      throw error;
    });

  if (tokens.isStale.value) {
    return (
      <DialogButton
        key="clear"
        title={settings.clear}
        confirm={settings.clearConfirm}
        isDestructive
        onConfirm={() => account.clearBrowser()}
      >
        <p>{settings.clearWarning}</p>
      </DialogButton>
    );
  }
  return (
    <>
      <button type="button" class="button" onClick={save}>
        <Icon name="download" />
        {settings.export}
      </button>
      <DialogButton title={settings.erase} confirm={settings.eraseConfirm} isDestructive onConfirm={erase}>
        <p>{settings.eraseWarning}</p>
      </DialogButton>
    </>
  );
}
