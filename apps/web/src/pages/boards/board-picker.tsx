import type { Period } from '@out-of-order/protocol';
import { addDays, PERIODS, weekOf } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { CATALOGUE } from '../../games/catalogue.ts';
import { formatCountdown, formatDay } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { OVERTIME } from '../../play/modes.ts';
import { useServices } from '../../ui/services.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { VariantPicker } from '../mode-picker.tsx';
import type { BoardView } from '../paths.ts';
import { boardPath } from '../paths.ts';
import { lastClassicVariant } from '../use-play.ts';
import type { TodayView } from '../use-today.ts';
import { useVisit } from '../visit.ts';

interface Props {
  readonly entry: GameEntry;
  readonly variant: string;
  readonly view: BoardView;
  readonly today: TodayView;
}

/** Chooses the game, its variant, the period and the filter. All of them are in the address. */
export function BoardPicker({ entry, variant, view, today }: Props): JSX.Element {
  const visit = useVisit();
  const { route } = useLocation();
  const { memory } = useServices();
  if (variant !== OVERTIME && view.period !== 'daily') visit.viewedVariants.set(entry.id, variant);
  const chosenFor = (game: GameEntry): string =>
    variant === OVERTIME ? OVERTIME : (visit.viewedVariants.get(game.id) ?? lastClassicVariant(game, memory));

  const variantFor = (game: GameEntry, period: Period | undefined, wanted: string): string =>
    period === 'daily' && !game.medals[wanted] ? game.defaultVariant : wanted;
  const pathOf = (change: BoardView, wanted = chosenFor(entry)): string => {
    const changed = { ...view, ...change };
    return boardPath(entry, variantFor(entry, changed.period, wanted), changed);
  };

  return (
    <div class="board-picker">
      <nav class="tabs" aria-label={words.board.games}>
        {CATALOGUE.map((each) => (
          <a
            key={each.id}
            href={boardPath(each, variantFor(each, view.period, chosenFor(each)), {
              ...view,
              isLiveOnly: view.isLiveOnly && each.isRealTime,
            })}
            aria-current={each === entry ? 'page' : undefined}
            aria-label={each.words.title}
          >
            <each.Emblem />
            <span>{each.words.title}</span>
          </a>
        ))}
      </nav>
      <nav class="tabs" aria-label={words.board.period}>
        {PERIODS.map((period) => (
          <a
            key={period}
            href={pathOf({ period, date: undefined })}
            aria-current={period === view.period ? 'page' : undefined}
          >
            {words.board.periods[period]}
          </a>
        ))}
        {entry.isRealTime && (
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
      <VariantPicker
        key={entry.id}
        entry={entry}
        variant={variant}
        isDaily={view.period === 'daily'}
        onChange={(chosen) => route(pathOf({}, chosen), true)}
      />
      {view.period !== 'all' && (
        <DateStepper view={view} today={today} onChange={(date) => route(pathOf({ date }), true)} />
      )}
    </div>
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
