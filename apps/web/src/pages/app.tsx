import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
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
import { ErrorBoundary } from './error-boundary.tsx';
import { lazyPage } from './lazy-page.tsx';
import { FileDrop } from './viewer/open-file.tsx';
import { Visit, VisitContext } from './visit.ts';

const TitlePage = lazyPage(async () => (await import('./title/title-page.tsx')).TitlePage);
const CareerPage = lazyPage(async () => (await import('./career/career-page.tsx')).CareerPage);
const PlayPage = lazyPage(async () => (await import('./play/play-page.tsx')).PlayPage);
const BoardPage = lazyPage(async () => (await import('./boards/board-page.tsx')).BoardPage);
const RunPage = lazyPage(async () => (await import('./viewer/viewer-page.tsx')).RunPage);
const FilePage = lazyPage(async () => (await import('./viewer/viewer-page.tsx')).FilePage);
const PlayerPage = lazyPage(async () => (await import('./players/player-page.tsx')).PlayerPage);
const SettingsPage = lazyPage(async () => (await import('./settings/settings-page.tsx')).SettingsPage);
const WardrobePage = lazyPage(async () => (await import('./roof/wardrobe-page.tsx')).WardrobePage);
const CreditsPage = lazyPage(async () => (await import('./roof/credits-page.tsx')).CreditsPage);
const TogetherPage = lazyPage(async () => (await import('./together/together-page.tsx')).TogetherPage);
const PartyPage = lazyPage(async () => (await import('./together/party-page.tsx')).PartyPage);
const RoomPage = lazyPage(async () => (await import('./together/room-page.tsx')).RoomPage);
const LeaguesPage = lazyPage(async () => (await import('./leagues/leagues-page.tsx')).LeaguesPage);
const JoinPage = lazyPage(async () => (await import('./leagues/join-page.tsx')).JoinPage);
const LeaguePage = lazyPage(async () => (await import('./leagues/league-page.tsx')).LeaguePage);
const RoundsPage = lazyPage(async () => (await import('./leagues/rounds-page.tsx')).RoundsPage);
const TvPage = lazyPage(async () => (await import('./tv/tv-page.tsx')).TvPage);
const PrivacyPage = lazyPage(async () => (await import('./settings/privacy-page.tsx')).PrivacyPage);

/** The play page is fetched ahead, so that Play works even if the server goes down before it is pressed. */
function HomePage(): JSX.Element {
  useLayoutEffect(() => PlayPage.preload(), []);
  return <TitlePage />;
}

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
            <Route path="/" component={HomePage} />
            <Route path="/career" component={CareerPage} />
            <Route path="/play/:game" component={PlayPage} />
            <Route path="/together" component={TogetherPage} />
            <Route path="/together/here" component={PartyPage} />
            <Route path="/rooms/:code" component={RoomPage} />
            <Route path="/boards/:game/:variant" component={BoardPage} />
            <Route path="/leagues" component={LeaguesPage} />
            <Route path="/leagues/:id" component={LeaguePage} />
            <Route path="/leagues/:id/new" component={RoundsPage} />
            <Route path="/join/:code" component={JoinPage} />
            <Route path="/tv/:key" component={TvPage} />
            <Route path="/runs/:id" component={RunPage} />
            <Route path="/watch" component={FilePage} />
            <Route path="/players/:id" component={PlayerPage} />
            <Route path="/wardrobe" component={WardrobePage} />
            <Route path="/credits" component={CreditsPage} />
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

const HAS_OWN_SCENE = /^\/(play\/|runs\/|watch|wardrobe|credits|together|rooms\/|boards\/|tv\/|leagues\/[^/]+$)/;

function MenuBackdrop(): JSX.Element | null {
  return HAS_OWN_SCENE.test(useLocation().path) ? null : <Backdrop />;
}
