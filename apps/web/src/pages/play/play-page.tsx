import { countSteps, findRules, firstSteps, isTeamReplay, type Replay, refuse } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { RunPlan } from '../../play/session.ts';
import { stepAtSeconds } from '../../play/step-clock.ts';
import { dailyVariant, defaultVariant, viewVariant } from '../../play/variant.ts';
import { useLoaded, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { InputScope } from '../../ui/use-input.tsx';
import { ErrorPage, NotFound } from '../../ui/widgets/error-page.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { partyPath } from '../paths.ts';
import { useFindWatchable } from '../viewer/watchable.ts';
import { useVisit } from '../visit.ts';
import { PlayScreen } from './play-screen.tsx';

export function PlayPage(): JSX.Element {
  const { stage } = useServices();
  const { params, query } = useRoute();
  const { party } = useVisit();
  const entry = findEntry(params.game);
  if (!entry) return <NotFound />;
  if (stage.status.value === 'unsupported') return <ErrorPage {...words.errors.noWebGl} />;
  const daily = query.daily === 'true';
  const variant = query.variant || (daily && dailyVariant(entry)) || defaultVariant(entry).name;
  const followed = query.practise || query.race;
  const takeOverAt = query.practise ? stepAtSeconds(entry.description.pace, Number(query.t) || 0) : undefined;
  const { round } = query;
  if (round) return <RoundLoader key={round} entry={entry} id={round} />;
  const isTeam = query.team === 'true' && !followed && !daily;
  if (isTeam && party.peek().length < 2) return <ToPartyLobby variant={variant} />;
  return (
    <PlayLoader
      key={`${entry.id} ${viewVariant(entry, { variant }).level && variant} ${daily} ${followed} ${takeOverAt} ${isTeam}`}
      isTeam={isTeam}
      entry={entry}
      variant={variant}
      daily={daily}
      followed={followed}
      takeOverAt={takeOverAt}
    />
  );
}

function RoundLoader({ entry, id }: { entry: GameEntry; id: string }): JSX.Element {
  const services = useServices();
  const loading = useLoaded(async () => {
    const { loadRoundScreens, NoSuchLeague } = await import('../round/screens.tsx');
    const round = await loadRoundScreens(services, entry, id);
    return { NoSuchLeague, round, game: round && (await services.games.load(entry, round.plan.variant)) };
  }, [services.memory.identity.value?.id]);
  usePageTitle(entry.words.title);
  if (loading.status !== 'loaded') return <NotLoaded loading={loading} />;
  const { NoSuchLeague, round, game } = loading.value;
  if (!round || !game) return <NoSuchLeague />;
  const found = findRules(game.client.game, round.plan);
  if (!found.valid) return <ErrorPage title={words.errors.notFound.title} detail={found.reason} />;
  return (
    <InputScope kind="play">
      <PlayScreen entry={entry} game={game} plan={round.plan} round={round} startsAtOnce={false} key={round} />
    </InputScope>
  );
}

/** After a reload, nobody has a seat yet. */
function ToPartyLobby({ variant }: { variant: string }): null {
  const { route } = useLocation();
  useLayoutEffect(() => route(partyPath(variant), true), []);
  return null;
}

interface Props {
  /** Whether the team on this screen plays. */
  readonly isTeam: boolean;
  readonly entry: GameEntry;
  readonly variant: string;
  readonly daily: boolean;
  /** The id of the run to race, or to take over. */
  readonly followed: string | undefined;
  /** In steps. */
  readonly takeOverAt: number | undefined;
}

function PlayLoader({ entry, variant, daily, followed, takeOverAt, isTeam }: Props): JSX.Element {
  const services = useServices();
  const visit = useVisit();
  const findWatchable = useFindWatchable();
  const loading = useLoaded(async () => {
    const rival = followed ? await findWatchable(followed) : undefined;
    const { name, level } = viewVariant(entry, { variant: rival?.replay.variant ?? variant });
    const screens = level && import('../level/screens.tsx').then(({ loadLevelScreens }) => loadLevelScreens(name));
    const game = services.games.load(entry, name);
    const team = isTeam
      ? import('../together/party-screens.tsx').then(async ({ loadTeamScreens }) =>
          loadTeamScreens(services, await game, visit.party.peek()),
        )
      : undefined;
    return Promise.all([game, rival, screens, team]);
  }, [entry]);
  const startsAtOnce = useMemo(() => visit.takeStart(), []);
  usePageTitle(entry.words.title);
  if (loading.status !== 'loaded') return <NotLoaded loading={loading} />;

  const [game, rival, level, team] = loading.value;
  const replay = rival?.replay;
  if (replay && isTeamReplay(replay))
    return <ErrorPage title={words.errors.notFound.title} detail={words.team.notRaced} />;
  const request: RunPlan = replay ?? { variant, daily, rules: 'current', seats: team?.seats };
  const found =
    rival && rival.replay.game !== entry.id
      ? refuse(words.errors.notFound.detail)
      : findRules(game.client.game, request);
  if (!found.valid) return <ErrorPage title={words.errors.notFound.title} detail={found.reason} />;
  const opening = replay && takeOverAt !== undefined && { opening: openingOf(replay, takeOverAt) };
  const plan = { ...request, ...opening, variant: found.variant.name };
  return (
    <InputScope kind="play">
      <PlayScreen
        entry={entry}
        game={game}
        plan={plan}
        rival={rival}
        level={level}
        team={team}
        startsAtOnce={startsAtOnce}
      />
    </InputScope>
  );
}

/** The last step is never part of it, since it ends the run. */
function openingOf({ inputs }: Replay, steps: number): Replay['inputs'] {
  return firstSteps(inputs, Math.min(steps, countSteps(inputs) - 1));
}
