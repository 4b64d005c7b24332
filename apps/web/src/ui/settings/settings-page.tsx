import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deleteOwnPlayer, exportOwnData } from '../../online/account.ts';
import { identity } from '../../player-memory.ts';
import { download } from '../download.ts';
import { explainFailure } from '../explain-failure.ts';
import { announce } from '../notices.tsx';
import { playerPath } from '../paths.ts';
import { NameForm } from '../players/name-form.tsx';
import { OpenFileButton } from '../viewer/open-file.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { HomeButton } from '../widgets/home-button.tsx';
import { Icon } from '../widgets/icon.tsx';
import { MenuPage } from '../widgets/menu-page.tsx';
import { words } from '../words.ts';
import { ControlSettings } from './control-settings.tsx';
import { DeviceSettings } from './device-settings.tsx';
import { KeySettings } from './key-settings.tsx';
import '../players/players.css';

export function SettingsPage(): JSX.Element {
  const player = identity.value;
  return (
    <MenuPage title={words.settings.title}>
      <h1>{words.settings.title}</h1>
      <div class="scrolls settings">
        {player ? <NameForm key={player.id} name={player.name} /> : <p>{words.settings.noPlayer}</p>}
        <DeviceSettings />
        <KeySettings />
        <h2 class="caption">{words.settings.data}</h2>
        <div class="actions">
          {player && <DataSettings />}
          <OpenFileButton />
          <a class="button" href="/privacy">
            {words.privacy.title}
          </a>
        </div>
        <ControlSettings />
      </div>
      <div class="actions">
        {player && (
          <a class="button" href={playerPath(player.id)}>
            <Icon name="player" />
            {words.player.own}
          </a>
        )}
        <HomeButton />
      </div>
    </MenuPage>
  );
}

function DataSettings(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const save = (): Promise<void> =>
    exportOwnData().then(
      (data) => download('out-of-order-data.json', JSON.stringify(data)),
      (error: unknown) => announce(explainFailure(error)),
    );

  return (
    <>
      <button type="button" class="button" onClick={save}>
        <Icon name="download" />
        {words.settings.export}
      </button>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {words.settings.erase}{' '}
      </button>
      {isAsking && (
        <Dialog
          title={words.settings.erase}
          confirm={words.settings.eraseConfirm}
          onConfirm={deleteOwnPlayer}
          onClose={() => setAsking(false)}
        >
          <p>{words.settings.eraseWarning}</p>
        </Dialog>
      )}
    </>
  );
}
