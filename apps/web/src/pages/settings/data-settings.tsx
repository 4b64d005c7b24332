import type { NewPlayer } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { api } from '../../online/api.ts';
import { isKeyStale, withLatestKey } from '../../online/keys.ts';
import { clearBrowser, deletePlayer } from '../../online/leave.ts';
import { download } from '../../ui/download.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { announce } from '../../ui/notices.tsx';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';

export function DataSettings({ player }: { player: NewPlayer }): JSX.Element {
  const { settings } = words;
  const save = (): Promise<void> =>
    withLatestKey(player.token, api.exportOwnData).then(
      (data) => download('out-of-order-data.json', JSON.stringify(data)),
      (error: unknown) => announce(explainFailure(error)),
    );
  const erase = (): Promise<void> =>
    deletePlayer(player).catch((error: unknown) => {
      // The dialog goes with the key, so it cannot say so itself.
      if (isKeyStale.peek()) announce(settings.notErased);
      throw error;
    });

  if (isKeyStale.value) {
    return (
      <DialogButton key="clear" title={settings.clear} confirm={settings.clearConfirm} onConfirm={clearBrowser}>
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
      <DialogButton title={settings.erase} confirm={settings.eraseConfirm} onConfirm={erase}>
        <p>{settings.eraseWarning}</p>
      </DialogButton>
    </>
  );
}
