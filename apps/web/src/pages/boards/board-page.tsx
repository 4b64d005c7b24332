import { isPuzzle } from '@out-of-order/engine';
import { type BoardEntry, Day, Id, isDailyOpen, type Member, PERIODS } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso/router';
import { findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { isRealTime, type VariantView, viewVariant } from '../../play/variant.ts';
import { useLoaded, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useSky } from '../../ui/sky.tsx';
import { ErrorPage, NotFound } from '../../ui/widgets/error-page.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { useLeaguesApi } from '../leagues/use-leagues-api.ts';
import { type BoardView, boardPath, homePath, leaguePath, playPath, TOGETHER } from '../paths.ts';
import { useStart } from '../use-play.ts';
import { useToday } from '../use-today.ts';
import { BoardPicker } from './board-picker.tsx';
import { BoardRows } from './board-rows.tsx';
import { Podium } from './podium.tsx';
import { useBoard } from './use-board.ts';
import './board-page.css';

export function BoardPage(): JSX.Element {
  const { params, query } = useRoute();
  const entry = findEntry(params.game);
  if (!entry) return <NotFound />;

  const version = /^[1-9]\d*$/.test(query.rules ?? '') ? Number(query.rules) : undefined;
  const seats = /^[1-9]$/.test(query.seats ?? '') ? Number(query.seats) : undefined;
  const variant = viewVariant(entry, { variant: params.variant ?? '', rules: version, seats });
  const period = PERIODS.find((each) => each === query.period) ?? 'all';
  if (period === 'daily' && !variant.hasDaily)
    return <ErrorPage title={words.errors.notFound.title} detail={words.daily.none} />;
  if (isPuzzle(variant)) return <ErrorPage title={words.errors.notFound.title} detail={words.board.noneForPuzzles} />;
  const view = {
    period,
    date: period === 'all' ? undefined : Day.safeParse(query.date).data,
    isLiveOnly: query.live === 'true' && isRealTime(entry),
    isOfBots: query.bots === 'true',
    league: Id.safeParse(query.league).data,
  };
  return <BoardScreen variant={variant} view={view} isNeverLive={query.live === 'true' && !isRealTime(entry)} />;
}

interface Props {
  readonly variant: VariantView;
  readonly view: BoardView;
}

function BoardScreen({ variant, view, isNeverLive }: Props & { isNeverLive: boolean }): JSX.Element {
  const { memory, stage } = useServices();
  const leaguesApi = useLeaguesApi();
  const today = useToday();
  const token = memory.identity.value?.token;
  const leagues = useLoaded(() => leaguesApi.list(), [token]);
  const chosen = useLoaded(async () => (view.league ? leaguesApi.read(view.league) : undefined), [view.league, token]);
  const league = chosen.status === 'loaded' && chosen.value?.id === view.league ? chosen.value : undefined;
  // Each board has rows of its own, and the picker outlives them so that it keeps the focus.
  const key = boardPath(variant, view);
  const [top, setTop] = useState<{ key: string; leaders: readonly BoardEntry[] }>();
  const leaders = top?.key === key ? top.leaders : [];
  const scene = useLoaded(
    async () => (stage.status.peek() === 'unsupported' ? undefined : import('./board-scene.tsx')),
    [],
  );
  const { entry } = variant;
  const areReplaysWithheld = view.period === 'daily' && isDailyOpen(view.date ?? today.date, today.now);
  const title = `${variant.level ? variant.label : entry.words.title} ${words.leaderboard}`;
  usePageTitle(title);
  useSky(entry.sky);

  return (
    <main class="menu-page board-page">
      <div class="board-stage">
        <StageWindow />
        {leaders.length > 0 && <Podium variant={variant} leaders={leaders} />}
      </div>
      {scene.status === 'loaded' && scene.value && (
        <scene.value.BoardScene
          key={`${entry.id} ${variant.name}`}
          variant={variant}
          leader={areReplaysWithheld ? undefined : leaders[0]}
        />
      )}
      <section class="panel">
        <h1 class="unseen">{title}</h1>
        {isNeverLive && <p class="aside">{words.board.neverLive(entry.words.title)}</p>}
        <div class="board-layout">
          <BoardPicker
            variant={variant}
            view={view}
            today={today}
            leagues={leagues.status === 'loaded' ? leagues.value : []}
          />
          <OneBoard
            key={key}
            variant={variant}
            view={view}
            isPast={view.date !== undefined && view.date !== today.date}
            areReplaysWithheld={areReplaysWithheld}
            members={league?.members}
            onLeaders={(found) => setTop({ key, leaders: found })}
          />
        </div>
      </section>
    </main>
  );
}

interface OneBoardProps extends Props {
  readonly isPast: boolean;
  readonly areReplaysWithheld: boolean;
  readonly members: readonly Member[] | undefined;
  onLeaders(leaders: readonly BoardEntry[]): void;
}

function OneBoard({
  variant,
  view: { period, date, isLiveOnly, isOfBots = false, league },
  onLeaders,
  ...rest
}: OneBoardProps): JSX.Element {
  const { route } = useLocation();
  const start = useStart();
  const { entry, name, seats } = variant;
  const board = useBoard(entry.id, name, {
    rules: variant.earlierVersion ?? 'current',
    seats: seats > 1 ? seats : undefined,
    period,
    date,
    live: isLiveOnly ? 'true' : undefined,
    bots: isOfBots ? 'true' : undefined,
    league,
  });
  useLayoutEffect(() => onLeaders(board.contents?.leaders ?? []), [board.contents]);
  return (
    <BoardRows variant={variant} board={board} isLeague={league !== undefined} isOfBots={isOfBots} {...rest}>
      <button
        type="button"
        class="button primary"
        onClick={() => (seats > 1 ? route(TOGETHER) : start(playPath(entry, name, period === 'daily')))}
      >
        <Icon name="play" />
        {words.play}
      </button>
      <HomeButton to={league ? leaguePath(league) : homePath({ ...variant, seats: 1 })} />
    </BoardRows>
  );
}
