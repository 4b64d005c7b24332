import { isPuzzle, starsFor } from '@out-of-order/engine';
import { isDailyOpen, isolateName, type PlayerProfile, type RunSummary } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useRoute } from 'preact-iso/router';
import { findEntry, LEVELS } from '../../games/catalogue.ts';
import { formatDay } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import { describeRank, namePlayers } from '../../online/rivals.ts';
import { viewVariant } from '../../play/variant.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { HomeButton, HomeLink } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { BestMedal } from '../../ui/widgets/medal.tsx';
import { MenuPage } from '../../ui/widgets/menu-page.tsx';
import { PlayerName } from '../../ui/widgets/player-name.tsx';
import { Stars } from '../../ui/widgets/stars.tsx';
import { WatchMark } from '../../ui/widgets/watch-mark.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { runPath } from '../paths.ts';
import { useToday } from '../use-today.ts';
import { inBoardOrder } from './board-order.ts';
import { Progress } from './progress.tsx';
import { ReportButton } from './report-button.tsx';
import './players.css';

export function PlayerPage(): JSX.Element {
  const { api } = useServices();
  const { id = '' } = useRoute().params;
  const loading = useLoaded(() => api.readProfile(id), [id]);
  return loading.status === 'loaded' ? (
    <Profile key={loading.value.id} profile={loading.value} />
  ) : (
    <NotLoaded loading={loading} />
  );
}

function Profile({ profile }: { profile: PlayerProfile }): JSX.Element {
  const { memory } = useServices();
  const { id, name, look, bests, teamRuns = [] } = profile;
  const isOwn = id === memory.identity.value?.id;
  // Nobody else can watch a puzzle.
  const recentRuns = profile.recentRuns.filter(
    (run) => isOwn || !LEVELS.some((level) => level.name === run.variant && isPuzzle(level)),
  );
  const { now } = useToday();

  return (
    <MenuPage title={isolateName(name)}>
      <h1 class="profile-name">
        <Avatar look={look} id={id} />
        <PlayerName player={profile} />
      </h1>
      <div class="scrolls">
        {profile.recentRuns.length + teamRuns.length === 0 && <p class="board-note">{words.player.noRuns}</p>}
        {bests.length > 0 && <h2 class="caption">{words.player.bests}</h2>}
        <ul class="run-list">
          {inBoardOrder(bests).map((best) => (
            <RunLine key={best.run} {...best} id={best.run} note={describeRank(best.rank, profile.bot)} />
          ))}
        </ul>
        {recentRuns[0] && <Progress profile={profile} latest={recentRuns[0]} />}
        {recentRuns.length > 0 && <h2 class="caption">{words.player.recent}</h2>}
        <ul class="run-list">
          {recentRuns.map((run) => (
            <RunLine
              key={run.id}
              {...run}
              isWithheld={run.daily && !isOwn && isDailyOpen(run.day, now)}
              note={run.daily ? `${words.daily.short} · ${formatDay(run.day)}` : formatDay(run.playedAt)}
            />
          ))}
        </ul>
        {teamRuns.length > 0 && <h2 class="caption">{words.team.runs}</h2>}
        <ul class="run-list">
          {teamRuns.map((run) => (
            <RunLine key={run.id} {...run} note={`${namePlayers(run)} · ${formatDay(run.playedAt)}`} />
          ))}
        </ul>
      </div>
      <div class="actions">
        {isOwn ? (
          <>
            <a class="button" href="/settings">
              <Icon name="settings" />
              {words.settings.title}
            </a>
            <HomeButton />
          </>
        ) : (
          <>
            <ReportButton subject={{ player: id }} />
            <HomeLink />
          </>
        )}
      </div>
    </MenuPage>
  );
}

function RunLine({
  id,
  game,
  variant,
  rules,
  score,
  players,
  note,
  isWithheld,
}: Pick<RunSummary, 'id' | 'game' | 'variant' | 'rules' | 'score' | 'players'> & {
  note: string;
  isWithheld?: boolean;
}): JSX.Element | null {
  const entry = findEntry(game);
  if (!entry) return null;
  const { title, label, medals, level, seats, formatScore } = viewVariant(entry, {
    variant,
    rules,
    seats: players?.length,
  });
  return (
    <li>
      <a href={isWithheld ? undefined : runPath(id)} title={isWithheld ? words.board.withheld : undefined}>
        <entry.Emblem />
        <span>
          {level ? label : title}
          <small>{note}</small>
        </span>
        {level ? <Stars count={starsFor(level, rules, score, seats)} /> : <BestMedal medals={medals} score={score} />}
        <b>{formatScore(score)}</b>
        <WatchMark isWithheld={isWithheld} />
      </a>
    </li>
  );
}
