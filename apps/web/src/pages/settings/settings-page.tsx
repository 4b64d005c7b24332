import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MenuPage } from '../../ui/widgets/menu-page.tsx';
import { playerPath } from '../paths.ts';
import { NameForm } from '../players/name-form.tsx';
import { PasskeySettings } from '../players/passkeys.tsx';
import { StaleTokenChoices } from '../players/token-choices.tsx';
import { OpenFileButton } from '../viewer/open-file.tsx';
import { ControlSettings } from './control-settings.tsx';
import { DataSettings } from './data-settings.tsx';
import { DeviceSettings } from './device-settings.tsx';
import { TokenSettings } from './token-settings.tsx';
import '../players/players.css';

export function SettingsPage(): JSX.Element {
  const { account, memory, tokens } = useServices();
  const player = memory.identity.value;
  // The name and the token that this page shows may have changed on another device.
  useEffect(() => void account.checkIn().catch(() => {}), []);
  return (
    <MenuPage title={words.settings.title}>
      <h1>{words.settings.title}</h1>
      <div class="scrolls settings">
        {!player && <p>{words.settings.noPlayer}</p>}
        {player && (tokens.isStale.value ? <StaleTokenChoices /> : <NameForm key={player.id} player={player} />)}
        <DeviceSettings />
        <PasskeySettings />
        <TokenSettings />
        <h2 class="caption">{words.settings.data}</h2>
        <div class="actions">
          {player && <DataSettings key={player.id} player={player} />}
          <OpenFileButton />
          <a class="button" href="/privacy">
            {words.privacy}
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
