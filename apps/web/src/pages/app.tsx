import type { JSX } from 'preact';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso/router';
import { isLetter } from '../input/keys.ts';
import { CUES } from '../play/cues.ts';
import { muted } from '../storage/preferences.ts';
import { useKeys, useListeners } from '../ui/hooks.ts';
import { Notices } from '../ui/notices.tsx';
import { speaker } from '../ui/runtime.ts';
import { Sky } from '../ui/sky.tsx';
import { useGamepadMenus } from '../ui/use-gamepad-menus.ts';
import { NotFound } from '../ui/widgets/error-page.tsx';
import { Backdrop } from './backdrop.tsx';
import { BoardPage } from './boards/board-page.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { PlayPage } from './play/play-page.tsx';
import { PlayerPage } from './players/player-page.tsx';
import { PrivacyPage } from './settings/privacy-page.tsx';
import { SettingsPage } from './settings/settings-page.tsx';
import { TitlePage } from './title/title-page.tsx';
import { FileDrop } from './viewer/open-file.tsx';
import { FilePage, RunPage } from './viewer/viewer-page.tsx';

export function App(): JSX.Element {
  useKeys((event) => {
    if (isLetter(event, 'M') && !event.repeat) muted.write(!muted.value);
  });
  useGamepadMenus();
  useListeners((signal) => {
    const onClick = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('a, button:not([data-silent])')) speaker.play(CUES.press);
    };
    addEventListener('click', onClick, { signal });
  }, []);
  return (
    <LocationProvider scope={/^\/(?!api\/|licences\/)/}>
      <Sky />
      <MenuBackdrop />
      <ErrorBoundary>
        <Router>
          <Route path="/" component={TitlePage} />
          <Route path="/play/:game" component={PlayPage} />
          <Route path="/boards/:game/:variant" component={BoardPage} />
          <Route path="/runs/:id" component={RunPage} />
          <Route path="/watch" component={FilePage} />
          <Route path="/players/:id" component={PlayerPage} />
          <Route path="/settings" component={SettingsPage} />
          <Route path="/privacy" component={PrivacyPage} />
          <Route default component={NotFound} />
        </Router>
      </ErrorBoundary>
      <Notices />
      <FileDrop />
    </LocationProvider>
  );
}

function MenuBackdrop(): JSX.Element | null {
  return /^\/(play\/|runs\/|watch)/.test(useLocation().path) ? null : <Backdrop />;
}
