import { type Invitation, isolateName } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { isProblem } from '../../online/api.ts';
import { focusOnArrival, useLoaded, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { ErrorPage } from '../../ui/widgets/error-page.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { LEAGUES, leaguePath } from '../paths.ts';
import { ComingBack, useJoin } from './joining.tsx';
import { useLeaguesApi } from './use-leagues-api.ts';
import { useRequest } from './use-request.ts';
import { leagueWords as says } from './words.ts';
import './leagues.css';

/** Where a league's link and QR code lead. A member goes straight on to the league. */
export function JoinPage(): JSX.Element {
  const { code = '' } = useRoute().params;
  const { route } = useLocation();
  const api = useLeaguesApi();
  const loading = useLoaded(() => api.readInvitation(code), [code, useServices().memory.identity.value?.token]);
  const ownLeague = loading.status === 'loaded' ? loading.value.id : undefined;
  useLayoutEffect(() => void (ownLeague && route(leaguePath(ownLeague), true)), [ownLeague]);

  if (loading.status === 'loaded') return <Invited code={code} invitation={loading.value} />;
  const error = loading.status === 'failed' && loading.error;
  const isLimited = isProblem(error, 'rate-limited');
  if (!isLimited && !isProblem(error, 'not-found')) return <NotLoaded loading={loading} />;
  return (
    <ErrorPage
      title={isLimited ? words.errors.notLoaded.title : says.gone.title}
      detail={says.problems[isLimited ? 'rate-limited' : 'wrongCode']}
    >
      <a class="button primary" href={LEAGUES}>
        {words.leagues}
      </a>
    </ErrorPage>
  );
}

function Invited({ code, invitation: { name, memberCount } }: { code: string; invitation: Invitation }): JSX.Element {
  const player = useServices().memory.identity.value;
  const join = useJoin(true);
  const { isBusy, failure, send } = useRequest();
  usePageTitle(isolateName(name));
  return (
    <main class="menu-page invitation-page">
      <StageWindow />
      <section class="panel">
        <p class="caption">{says.invited}</p>
        <h1>
          <Icon name="podium" /> <bdi>{name}</bdi>
        </h1>
        <p>
          {says.members(memberCount)}. {player ? says.joinAs(isolateName(player.name)) : says.joinMeans}
        </p>
        {failure && <p role="alert">{failure}</p>}
        <div class="actions">
          <button
            type="button"
            class="button primary"
            aria-disabled={isBusy}
            onClick={() => send(() => join(code))}
            ref={focusOnArrival}
          >
            {says.join}
          </button>
          <HomeButton />
        </div>
        <ComingBack />
      </section>
    </main>
  );
}
