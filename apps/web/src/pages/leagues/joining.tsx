import { LEAGUE_LIMITS } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { ErrorPage } from '../../ui/widgets/error-page.tsx';
import { Backdrop } from '../backdrop.tsx';
import { LEAGUES, leaguePath } from '../paths.ts';
import { SignInButton } from '../players/passkeys.tsx';
import { EnterTokenButton, StaleTokenChoices } from '../players/token-choices.tsx';
import { useLeaguesApi } from './use-leagues-api.ts';
import { inOurWords } from './use-request.ts';
import { leagueWords } from './words.ts';

/** Gives a function that joins a league, and goes to its page. */
export function useJoin(isReplacing = false): (code: string) => Promise<void> {
  const api = useLeaguesApi();
  const { route } = useLocation();
  const { wrongCode, tooManyLeagues } = leagueWords.problems;
  const refusals = inOurWords({ 'not-found': wrongCode, 'limit-reached': tooManyLeagues(LEAGUE_LIMITS.perPlayer) });
  return async (code) => route(leaguePath((await api.join(code).catch(refusals)).id), isReplacing);
}

/** For a browser with no player that works: a member who joined again as somebody new would lose their place. */
export function ComingBack(): JSX.Element | null {
  const { memory, tokens } = useServices();
  if (memory.identity.value && !tokens.isStale.value) return null;
  return (
    <div class="coming-back">
      {tokens.isStale.value ? <StaleTokenChoices /> : <p class="aside">{leagueWords.beenHere}</p>}
      <div class="actions">
        <SignInButton />
        {!tokens.isStale.value && <EnterTokenButton />}
      </div>
    </div>
  );
}

/** For a league, or a round of one, that the server does not show to this browser. */
export function NoSuchLeague(): JSX.Element {
  return (
    <ErrorPage {...leagueWords.gone}>
      <Backdrop />
      <SignInButton />
      <EnterTokenButton />
      <a class="button" href={LEAGUES}>
        {words.leagues}
      </a>
    </ErrorPage>
  );
}
