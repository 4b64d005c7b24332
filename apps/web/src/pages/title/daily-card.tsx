import type { JSX } from 'preact';
import { CATALOGUE } from '../../games/catalogue.ts';
import { formatCountdown } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import { dailyVariant, viewVariant } from '../../play/variant.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { playPath } from '../paths.ts';
import { useStart } from '../use-play.ts';
import { useToday } from '../use-today.ts';

export function DailyCard(): JSX.Element {
  const start = useStart();
  const { today, msLeft } = useToday();

  return (
    <section class="card daily-card" aria-label={words.daily.title}>
      <div>
        <h2>{words.daily.overtime}</h2>
        <p class="aside">
          {words.daily.next} <time>{formatCountdown(msLeft)}</time>
        </p>
        {today && today.streak > 0 && <p class="tag streak">{words.daily.streak(today.streak)}</p>}
      </div>
      {CATALOGUE.map((entry) => {
        const daily = dailyVariant(entry);
        if (daily === undefined) return null;
        const { formatScore } = viewVariant(entry, { variant: daily });
        const best = today?.challenges.find(({ game, variant }) => game === entry.id && variant === daily)?.best;
        const label = words.daily.play(entry.words.title, best ? formatScore(best.score) : undefined);
        return (
          <button
            key={entry.id}
            type="button"
            class="button square"
            aria-label={label}
            title={label}
            onClick={() => start(playPath(entry, daily, true))}
          >
            <entry.Emblem />
            {best && <Icon name="verified" />}
          </button>
        );
      })}
    </section>
  );
}
