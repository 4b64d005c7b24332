import { hasEnded, isolateName, type TvView } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { isProblem } from '../../online/api.ts';
import { reloadIfOutdated } from '../../online/updates.ts';
import { clamp } from '../../stage/maths.ts';
import { useListeners, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { ErrorPage } from '../../ui/widgets/error-page.tsx';
import { Backdrop } from '../backdrop.tsx';
import { widthOf } from '../leagues/name-width.ts';
import { PodiumStage } from '../leagues/podium-stage.tsx';
import { variantOf } from '../leagues/sharing.ts';
import { RoundTable, rowsOfRound, rowsOfStandings, StandingsTable } from '../leagues/tables.tsx';
import { useLeaguesApi } from '../leagues/use-leagues-api.ts';
import { leagueWords as says } from '../leagues/words.ts';
import { joinPath, LEAGUES, linkTo } from '../paths.ts';
import { QrCode } from '../qr-code.tsx';
import { useNow } from '../use-now.ts';
import { usePolled } from '../use-polled.ts';
import { BestRun } from './best-run.tsx';
import { columnsOf, ROWS_PER_SLIDE, type Slide, slidesOf } from './slides.ts';
import { StatusCard, WinnerBanner } from './status-card.tsx';
import './tv.css';

const REFRESH_MS = 2000;
const SETTING_UP_MS = 10_000;
/** How long each kind of slide stays. A replay usually ends sooner. */
const SLIDE_MS = { winner: 20_000, leaders: 15_000, standings: 8000, round: 8000, replay: 45_000 } as const;

/** A league on the big screen. Nobody is there to press anything, so it never gives up on the server. */
export function TvPage(): JSX.Element {
  const { key = '' } = useRoute().params;
  const { script } = useServices();
  const api = useLeaguesApi();
  const { value: view, error } = usePolled(() => api.readTv(key), REFRESH_MS, [key]);
  useLayoutEffect(() => void reloadIfOutdated(script, view?.client), [view?.client]);
  useStayAwake();

  if (isProblem(error, 'not-found') || isProblem(error, 'invalid-request'))
    return (
      <ErrorPage {...says.tv.gone}>
        <Backdrop />
      </ErrorPage>
    );
  if (view) return <Tv tvKey={key} view={view} isCutOff={error !== undefined} />;
  return (
    <main class="centred">
      <p class="tag loading">{error ? says.reconnecting : words.loading}</p>
    </main>
  );
}

function Tv({ tvKey, view, isCutOff }: { tvKey: string; view: TvView; isCutOff: boolean }): JSX.Element {
  const { name, code, members, tournament } = view;
  const now = useNow();
  const [openedAt] = useState(now);
  const rows = rowsOfStandings(tournament, members, tournament !== null && hasEnded(tournament, now));
  const [slide, turn] = useSlide(view, rows.length, now);
  const round = 'round' in slide ? tournament?.rounds[slide.round] : undefined;
  const roundRows = tournament && round ? rowsOfRound(tournament, round.number - 1) : [];
  const best = slide.kind === 'replay' ? roundRows[0] : undefined;
  // The last page reaches back, so that it is full.
  const first =
    slide.kind === 'standings' ? clamp(slide.page * ROWS_PER_SLIDE, 0, Math.max(0, rows.length - ROWS_PER_SLIDE)) : 0;
  usePageTitle(isolateName(name));

  return (
    <main class="tv" data-slide={slide.kind}>
      <Title name={name} />
      {!best && <PodiumStage tournament={tournament} />}
      {tournament && slide.kind === 'winner' ? (
        <WinnerBanner tournament={tournament} />
      ) : (
        <StatusCard tournament={tournament} shown={round} now={now} />
      )}
      {round && best && <BestRun key={best.run} tvKey={tvKey} round={round} best={best} onEnd={turn} />}
      {!best && slide.kind !== 'winner' && (
        <section class="card tv-table" key={JSON.stringify(slide)} aria-label={says.standings}>
          {round ? (
            <RoundTable
              rows={roundRows.slice(0, ROWS_PER_SLIDE)}
              variant={variantOf(round)}
              caption={says.round.number(round.number)}
              members={members}
              isOnTv
            />
          ) : (
            <StandingsTable
              rounds={tournament ? columnsOf(tournament, now) : []}
              isNumbered={(tournament?.rounds.length ?? 0) > 3}
              rows={rows.slice(first, first + ROWS_PER_SLIDE)}
              now={now}
              caption={(tournament ? says.tournament.players : says.members)(rows.length)}
              members={members}
              isOnTv
            />
          )}
        </section>
      )}
      {code && slide.kind !== 'winner' && (
        <section class="card tv-code" aria-label={says.tabs.invite}>
          <QrCode text={linkTo(joinPath(code))} label={says.invite.qrCode} />
          <p class="caption">{says.invite.scan}</p>
          <b translate={false}>{code}</b>
          <small translate={false}>{linkTo(LEAGUES).replace(/^https?:\/\//, '')}</small>
        </section>
      )}
      <div class="tv-corner" data-settled={now - openedAt > SETTING_UP_MS}>
        {isCutOff && (
          <p class="tag" role="status">
            {says.reconnecting}
          </p>
        )}
        {document.fullscreenEnabled && !document.fullscreenElement && (
          <button
            type="button"
            class="button"
            onClick={() => document.documentElement.requestFullscreen().catch(() => {})}
          >
            {says.tv.fullScreen}
          </button>
        )}
      </div>
    </main>
  );
}

/** The last word is picked out, and a long name is set smaller. */
function Title({ name }: { name: string }): JSX.Element {
  const [, start, last] = /^(.* )(\S+)$/.exec(name) ?? [undefined, name, ''];
  return (
    <h1 class="logo" dir="auto" style={{ '--letters': Math.max(widthOf(name), 14) }}>
      {start}
      <span>{last}</span>
    </h1>
  );
}

/** Gives the slide to show, and a function that turns to the next before its time. */
function useSlide({ tournament }: TvView, rowCount: number, now: number): [Slide, () => void] {
  const [{ cycle, index }, setPosition] = useState({ cycle: 0, index: 0 });
  const slides = slidesOf(tournament, rowCount, cycle, now);
  const slide = slides[index] ?? { kind: 'standings', page: 0 };
  const hasWinner = (tournament?.winners.length ?? 0) > 0;
  const turn = (): void =>
    setPosition(index + 1 < slides.length ? { cycle, index: index + 1 } : { cycle: cycle + 1, index: 0 });
  const latestTurn = useRef(turn);
  latestTurn.current = turn;

  // A new tournament, and a winner, are shown at once.
  useLayoutEffect(() => setPosition({ cycle: 0, index: 0 }), [tournament?.id, hasWinner]);
  useLayoutEffect(() => {
    const isLeaders = slide.kind === 'standings' && slide.page === 0;
    const timer = setTimeout(() => latestTurn.current(), SLIDE_MS[isLeaders ? 'leaders' : slide.kind]);
    return () => clearTimeout(timer);
  }, [cycle, index, hasWinner]);
  return [slide, () => latestTurn.current()];
}

/** Asks the screen not to sleep. A browser grants that only over HTTPS, and takes it back whenever the page is hidden. */
function useStayAwake(): void {
  useListeners((signal) => {
    async function ask(): Promise<void> {
      const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (signal.aborted) await lock?.release();
      else signal.addEventListener('abort', () => lock?.release());
    }
    void ask();
    document.addEventListener('visibilitychange', () => document.hidden || ask(), { signal });
  }, []);
}
