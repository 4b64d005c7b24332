import { rushOf, type StallEvent, type StallState, takingsToday } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { formatNumber } from '../../../language/numbers.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { type Message, seenWithin } from '../../../play/message.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { clamp, cycle } from '../../../stage/maths.ts';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { views } from '../mechanics/views.ts';
import { words } from '../words.ts';
import { Hud } from './hud.tsx';
import { RushBulletin, Shop, Streak } from './week.tsx';

type Props = HudProps<StallState, StallEvent>;

const NEWS_MS = 2200;
const NEWS_CLASSES: Partial<Record<Message['tone'], string>> = { good: 'target-reached', bad: 'streak-lost' };

export function ArcadeHud({ session }: Props): JSX.Element {
  return (
    <>
      <Hud
        session={session}
        views={views}
        score={<Takings session={session} />}
        bulletin={<News session={session} />}
      />
      <Shop session={session} />
    </>
  );
}

function Takings({ session }: Props): JSX.Element {
  const score = useWatched(session, takingsToday).value;
  const day = useWatched(session, ({ week }) => week?.day).value;
  const atDawn = useWatched(session, ({ scoreAtDawn }) => scoreAtDawn).value;
  const target = useWatched(session, ({ rules }) => rules.target).value;
  const rivalScore = useWatched(
    session,
    ({ scoreAtDawn }) => session.ghost && Math.max(0, session.ghost.run.score - scoreAtDawn),
  ).value;
  const scale = rivalScore === undefined ? target : Math.max(target, score, rivalScore);
  return (
    <div class="card takings" data-won={String(score >= target)}>
      <div class="caption">{day === undefined ? words.score : cycle(words.days, day)}</div>
      <Streak session={session} />
      <div class="figure" key={score} translate={false}>
        {formatNumber(score)}
      </div>
      <div class="bar" style={{ '--filled': clamp(score / scale) }}>
        {rivalScore !== undefined && (
          <i class="rival-line" style={{ left: `${(100 * rivalScore) / scale}%` }}>
            <Icon name="ghost" />
          </i>
        )}
      </div>
      <p class="caption target">
        {score >= target && <Icon name="verified" />} {words.target} <b>{formatNumber(target)}</b>
      </p>
      {atDawn > 0 && (
        <p class="caption week-total">
          {words.week} <b>{formatNumber(atDawn + score)}</b>
        </p>
      )}
    </div>
  );
}

/** What belongs to no one place in the scene. The target is announced ahead of a rush, and the rest gives way to one. */
function News({ session }: Props): JSX.Element {
  const news = useWatched(session, (state) => {
    const fresh = seenWithin(session.messages, NEWS_MS).filter(({ floats }) => !floats);
    return fresh.findLast(({ tone }) => tone === 'good' || !rushOf(state));
  }).value;
  if (!news) return <RushBulletin session={session} />;
  return (
    <p class={`tag bulletin ${NEWS_CLASSES[news.tone] ?? ''}`} key={news.serial} role="status">
      {news.tone === 'good' && <Icon name="verified" />}
      {news.text}
    </p>
  );
}
