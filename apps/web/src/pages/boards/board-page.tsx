import { isPuzzle } from '@out-of-order/engine';
import { Day, PERIODS } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLocation, useRoute } from 'preact-iso/router';
import { findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { isRealTime, viewVariant } from '../../play/variant.ts';
import { ErrorPage, NotFound } from '../../ui/widgets/error-page.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MenuPage } from '../../ui/widgets/menu-page.tsx';
import { boardPath, homePath, playPath, TOGETHER } from '../paths.ts';
import { useStart } from '../use-play.ts';
import { useToday } from '../use-today.ts';
import { BoardPicker } from './board-picker.tsx';
import { BoardRows } from './board-rows.tsx';

export function BoardPage(): JSX.Element {
  const { params, query } = useRoute();
  const { route } = useLocation();
  const start = useStart();
  const today = useToday();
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
  };
  const title = `${variant.level ? variant.label : entry.words.title} ${words.leaderboard}`;

  return (
    <MenuPage title={title}>
      <h1 class="unseen">{title}</h1>
      {query.live === 'true' && !isRealTime(entry) && <p class="aside">{words.board.neverLive(entry.words.title)}</p>}
      <div class="board-layout">
        <BoardPicker variant={variant} view={view} today={today} />
        <BoardRows key={boardPath(variant, view)} variant={variant} view={view} today={today}>
          <button
            type="button"
            class="button primary"
            onClick={() =>
              variant.seats > 1 ? route(TOGETHER) : start(playPath(entry, variant.name, period === 'daily'))
            }
          >
            <Icon name="play" />
            {words.play}
          </button>
          <HomeButton to={homePath({ ...variant, seats: 1 })} />
        </BoardRows>
      </div>
    </MenuPage>
  );
}
