import { addDays, type NamedLeague, PERIODS, weekOf } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { CATALOGUE } from '../../games/catalogue.ts';
import { formatCountdown, formatDay } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { dailyVariant, isRealTime, type VariantView, variantIn, viewVariant } from '../../play/variant.ts';
import { range } from '../../stage/maths.ts';
import { useServices } from '../../ui/services.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { Robot } from '../../ui/widgets/player-name.tsx';
import { Star } from '../../ui/widgets/stars.tsx';
import { VariantPicker } from '../mode-picker.tsx';
import type { BoardView } from '../paths.ts';
import { boardPath } from '../paths.ts';
import { lastVariantIn } from '../use-play.ts';
import type { TodayView } from '../use-today.ts';
import { useVisit } from '../visit.ts';
import { LeagueSwitch } from './league-switch.tsx';
import { LevelPicker, levelBoardPath } from './level-picker.tsx';
import { boardWords } from './words.ts';

interface Props {
  readonly variant: VariantView;
  readonly view: BoardView;
  readonly today: TodayView;
}

/** Chooses the game, the league, the variant and its version, the period and the filter. All of them are in the address. */
export function BoardPicker({
  variant,
  view,
  today,
  leagues,
}: Props & { leagues: readonly NamedLeague[] }): JSX.Element {
  const [isUnfolded, setUnfolded] = useState(false);
  const { viewedVariants } = useVisit();
  const { route } = useLocation();
  const { memory } = useServices();
  const { entry, level } = variant;
  const mode = level ? memory.mode : variant.mode;
  const isDaily = view.period === 'daily';
  if (variant.mode === 'classic' && !isDaily) viewedVariants.set(entry.id, variant.name);
  const chosenFor = (game: GameEntry): string =>
    variantIn(game, mode, viewedVariants.get(game.id) ?? lastVariantIn(mode, game, memory));

  /** The board nearest to what is wanted, since a game may have no live board and a variant no daily one. */
  function pathTo(game: GameEntry, name: string, change: BoardView = {}): string {
    const { period = 'all', date, isLiveOnly = false, isOfBots, league } = { ...view, ...change };
    const wanted = viewVariant(game, { variant: name });
    const daily = wanted.hasDaily ? name : dailyVariant(game, wanted.mode);
    const chosen = period === 'daily' ? (daily ?? name) : name;
    // A daily is played alone.
    const isSame = game === entry && chosen === variant.name && (period !== 'daily' || variant.seats === 1);
    return boardPath(isSame ? variant : viewVariant(game, { variant: chosen }), {
      ...((period !== 'daily' || daily) && { period, date }),
      isLiveOnly: isLiveOnly && isRealTime(game),
      isOfBots,
      league,
    });
  }
  // Leaving a daily board returns to the variant from before it.
  const pathOf = (change: BoardView): string => pathTo(entry, isDaily ? chosenFor(entry) : variant.name, change);

  return (
    <div class="board-picker">
      <nav class="tabs" aria-label={words.board.games}>
        {CATALOGUE.map((each) => (
          <a
            key={each.id}
            href={pathTo(each, chosenFor(each))}
            aria-current={each === entry && !level ? 'page' : undefined}
            aria-label={each.words.title}
          >
            <each.Emblem />
            <span>{each.words.title}</span>
          </a>
        ))}
        <a href={levelBoardPath(view, level)} aria-current={level && 'page'} aria-label={words.modes.career}>
          <Star />
          <span>{words.modes.career}</span>
        </a>
      </nav>
      <LeagueSwitch
        leagues={leagues}
        chosen={view.league}
        pathTo={(league) => boardPath(variant, { ...view, league, isOfBots: false })}
      />
      <button
        type="button"
        class="board-summary"
        aria-expanded={isUnfolded}
        title={boardWords.filters}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <span>
          {[
            variant.label,
            words.board.periods[view.period ?? 'all'],
            view.isLiveOnly && words.board.live,
            view.isOfBots && boardWords.bots,
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <Icon name="settings" />
      </button>
      <div class="board-filters">
        <nav class="tabs" aria-label={words.board.period}>
          {PERIODS.filter((period) => period !== 'daily' || (!level && dailyVariant(entry))).map((period) => (
            <a
              key={period}
              href={pathOf({ period, date: undefined })}
              aria-current={period === view.period ? 'page' : undefined}
            >
              {words.board.periods[period]}
            </a>
          ))}
          {isRealTime(entry) && (
            <button
              type="button"
              aria-pressed={view.isLiveOnly}
              title={words.board.liveMeans}
              onClick={() => route(pathOf({ isLiveOnly: !view.isLiveOnly }), true)}
            >
              <Icon name="live" />
              {words.board.live}
            </button>
          )}
        </nav>
        {level ? (
          <LevelPicker level={level} view={view} seats={variant.seats} />
        ) : (
          <VariantPicker
            key={entry.id}
            variant={variant}
            isDaily={isDaily}
            onChange={(chosen) => route(pathTo(entry, chosen), true)}
          />
        )}
        {variant.mostSeats && !isDaily && <SeatTabs variant={variant} view={view} />}
        {!view.league && <KindTabs variant={variant} view={view} />}
        {variant.newestVersion > 1 && <VersionTabs variant={variant} view={view} />}
      </div>
      {view.period !== 'all' && (
        <DateStepper view={view} today={today} onChange={(date) => route(pathOf({ date }), true)} />
      )}
    </div>
  );
}

function KindTabs({ variant, view }: Omit<Props, 'today'>): JSX.Element {
  return (
    <nav class="tabs" aria-label={boardWords.kind}>
      <a href={boardPath(variant, { ...view, isOfBots: false })} aria-current={view.isOfBots ? undefined : 'page'}>
        <Icon name="player" />
        {boardWords.people}
      </a>
      <a href={boardPath(variant, { ...view, isOfBots: true })} aria-current={view.isOfBots ? 'page' : undefined}>
        <Robot />
        {boardWords.bots}
      </a>
    </nav>
  );
}

function SeatTabs({ variant, view }: Omit<Props, 'today'>): JSX.Element {
  const { entry, name, version, mostSeats = 1 } = variant;
  return (
    <nav class="tabs" aria-label={words.team.size}>
      {range(mostSeats).map((index) => (
        <a
          key={index}
          href={boardPath(viewVariant(entry, { variant: name, rules: version, seats: index + 1 }), view)}
          aria-current={index + 1 === variant.seats ? 'page' : undefined}
          aria-label={index > 0 ? words.team.of(index + 1) : undefined}
        >
          {index > 0 && <Icon name="team" />}
          {index > 0 ? index + 1 : words.team.alone}
        </a>
      ))}
    </nav>
  );
}

/** The newest first. */
function VersionTabs({ variant, view }: Omit<Props, 'today'>): JSX.Element {
  const versions = range(variant.newestVersion).map((index) => variant.newestVersion - index);
  return (
    <nav class="tabs" aria-label={words.versions}>
      {versions.map((rules) => (
        <a
          key={rules}
          href={boardPath(viewVariant(variant.entry, { variant: variant.name, rules, seats: variant.seats }), view)}
          aria-current={rules === variant.version ? 'page' : undefined}
        >
          {words.version(rules)}
        </a>
      ))}
    </nav>
  );
}

function DateStepper({
  view,
  today: { date: today, msLeft },
  onChange,
}: Pick<Props, 'view' | 'today'> & { onChange(date: string | undefined): void }): JSX.Element {
  const isWeek = view.period === 'week';
  const firstDayOf = (day: string): string => (isWeek ? weekOf(day) : day);
  const day = firstDayOf(view.date ?? today);
  const isCurrent = day >= firstDayOf(today);
  const stepBy = (periods: number) => (): void => {
    const next = addDays(day, periods * (isWeek ? 7 : 1));
    onChange(next >= firstDayOf(today) ? undefined : next);
  };

  return (
    <div class="date-stepper">
      <IconButton icon="left" label={isWeek ? words.board.weekBefore : words.board.dayBefore} onClick={stepBy(-1)} />
      <b>
        {isWeek ? words.board.weekOf(formatDay(day)) : formatDay(day)}
        {isCurrent && !isWeek && <small class="aside">{`${words.daily.next} ${formatCountdown(msLeft)}`}</small>}
      </b>
      <IconButton
        icon="right"
        label={isWeek ? words.board.weekAfter : words.board.dayAfter}
        isDisabled={isCurrent}
        onClick={stepBy(1)}
      />
    </div>
  );
}
