import {
  featuredOf,
  hasEnded,
  isolateName,
  type League,
  phaseOf,
  type Round,
  type Tournament,
} from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { CATALOGUE } from '../../games/catalogue.ts';
import { isProblem } from '../../online/api.ts';
import { variantIn, viewVariant } from '../../play/variant.ts';
import { usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { boardPath, LEAGUES, leaguePath, roundPath } from '../paths.ts';
import { useNow } from '../use-now.ts';
import { usePolled } from '../use-polled.ts';
import { InviteTab } from './invite-tab.tsx';
import { NoSuchLeague } from './joining.tsx';
import { ManageTab } from './manage-tab.tsx';
import { MembersTab, Welcome } from './members-tab.tsx';
import { PodiumStage } from './podium-stage.tsx';
import { useSavedTries } from './saved-tries.ts';
import { StartTournamentButton } from './start-tournament.tsx';
import { TournamentTab } from './tournament-tab.tsx';
import { useLeaguesApi } from './use-leagues-api.ts';
import { leagueWords as says } from './words.ts';
import './leagues.css';

/** A large league's answers are large, and many are asking for them, so each asks less often. */
const REFRESH_MS = { least: 5000, perMember: 50 } as const;
const TABS = ['tournament', 'members', 'invite', 'manage'] as const;

export function LeaguePage(): JSX.Element {
  const { id = '' } = useRoute().params;
  return <LeagueLoader key={id} id={id} />;
}

function LeagueLoader({ id }: { id: string }): JSX.Element {
  const { query } = useRoute();
  const { clock, memory, outbox } = useServices();
  const api = useLeaguesApi();
  const player = memory.identity.value;
  const memberCount = useRef(0);

  async function read(): Promise<{ league: League; tournament: Tournament | undefined }> {
    const league = await api.read(id);
    memberCount.current = league.members.length;
    const chosen =
      league.tournaments.find((each) => each.id === query.tournament) ?? featuredOf(league.tournaments, clock.now());
    // It may have been deleted between the two requests.
    const ifGone = (failure: unknown): Promise<undefined> =>
      isProblem(failure, 'not-found') ? Promise.resolve(undefined) : Promise.reject(failure);
    return { league, tournament: chosen && (await api.readTournament(chosen.id).catch(ifGone)) };
  }
  const { value, error, refresh } = usePolled(
    read,
    Math.max(REFRESH_MS.least, memberCount.current * REFRESH_MS.perMember),
    [query.tournament, player?.token, player?.name, outbox.deliveries.value],
  );

  if ((['not-found', 'unauthorized', 'banned'] as const).some((code) => isProblem(error, code)))
    return <NoSuchLeague />;
  if (!value) return <NotLoaded loading={error ? { status: 'failed', error } : { status: 'loading' }} />;
  return <LeagueScreen {...value} isCutOff={error !== undefined} refresh={refresh} />;
}

interface Props {
  readonly league: League;
  readonly tournament: Tournament | undefined;
  readonly isCutOff: boolean;
  refresh(): void;
}

function LeagueScreen({ league, tournament, isCutOff, refresh }: Props): JSX.Element {
  const { query } = useRoute();
  const { memory } = useServices();
  const now = useNow();
  const tab = TABS.find((each) => each === query.tab) ?? 'tournament';
  const isOwner = league.owner === memory.identity.value?.id;
  const view = { league, isOwner, refresh };
  const saved = useSavedTries(tournament?.rounds ?? [], now);
  const resumable = saved.find((round) => phaseOf(round, now) !== 'over');
  const hasTries = (round: Round): boolean => (tournament?.triesTaken?.[round.id] ?? 0) < (round.tries ?? Infinity);
  const playable = resumable ?? tournament?.rounds.find((round) => phaseOf(round, now) === 'open' && hasTries(round));
  const isIdle = league.tournaments.every((each) => hasEnded(each, now));
  const boards = boardPath(viewVariant(CATALOGUE[0], { variant: variantIn(CATALOGUE[0], memory.mode) }), {
    league: league.id,
  });
  const hasMainAction = playable !== undefined || (isOwner && isIdle);
  usePageTitle(isolateName(league.name));
  useLayoutEffect(() => memory.lastLeague.write(league.id), []);

  return (
    <main class="menu-page league-page">
      <PodiumStage tournament={tournament} />
      <section class="panel">
        <h1>
          <bdi>{league.name}</bdi>
          {isCutOff && (
            <span class="tag" role="status">
              {says.reconnecting}
            </span>
          )}
        </h1>
        <nav class="tabs" aria-label={league.name}>
          {TABS.map((each) => (
            <a
              key={each}
              href={leaguePath(league.id, { tab: each !== 'tournament' && each, tournament: query.tournament })}
              aria-current={each === tab ? 'page' : undefined}
            >
              {says.tabs[each]}
            </a>
          ))}
        </nav>
        <div class="scrolls leagues" key={`${tab} ${tournament?.id}`}>
          {tab === 'tournament' && <Welcome />}
          {tab === 'tournament' && <TournamentTab {...view} tournament={tournament} saved={saved} now={now} />}
          {tab === 'members' && <MembersTab {...view} />}
          {tab === 'invite' && <InviteTab league={league} />}
          {tab === 'manage' && <ManageTab {...view} />}
        </div>
        <div class="actions">
          {playable && (
            <a class="button primary" href={roundPath(playable)}>
              <Icon name="play" /> {(resumable ? says.round.carryOn : says.round.play)(playable.number)}
            </a>
          )}
          {!playable && hasMainAction && <StartTournamentButton {...view} isPrimary />}
          <a
            class={hasMainAction ? 'button square' : 'button'}
            href={boards}
            aria-label={says.boards}
            title={says.boards}
          >
            <Icon name="trophy" /> {!hasMainAction && says.boards}
          </a>
          <HomeButton to={LEAGUES} label={says.yours} />
        </div>
      </section>
    </main>
  );
}
