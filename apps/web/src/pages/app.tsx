import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso/router';
import { MUTE } from '../input/actions.ts';
import { CUES } from '../play/cues.ts';
import { useListeners } from '../ui/hooks.ts';
import { Notices } from '../ui/notices.tsx';
import { useServices } from '../ui/services.ts';
import { Sky } from '../ui/sky.tsx';
import { LEAVE_PAGE, useMenu } from '../ui/use-input.tsx';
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
import { Visit, VisitContext } from './visit.ts';

export function App(): JSX.Element {
  const { preferences, speaker } = useServices();
  const [visit] = useState(() => new Visit());
  // The bottom context, which works any page that opens none of its own.
  useMenu({}, [{ action: MUTE, run: () => preferences.muted.write(!preferences.muted.value) }, LEAVE_PAGE]);
  useListeners((signal) => {
    const onClick = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('a, button:not([data-silent])')) speaker.play(CUES.press);
    };
    addEventListener('click', onClick, { signal });
  }, []);
  return (
    <LocationProvider scope={/^\/(?!api\/|licences\/)/}>
      <VisitContext.Provider value={visit}>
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
      </VisitContext.Provider>
    </LocationProvider>
  );
}

function MenuBackdrop(): JSX.Element | null {
  return /^\/(play\/|runs\/|watch)/.test(useLocation().path) ? null : <Backdrop />;
}
