import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { bungeoppang, hasWon, takingsToday } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { formatNumber } from '../../../language/numbers.ts';
import { formatLength } from '../../../language/run-length.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { seenWithin } from '../../../play/message.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { clamp, cycle, range } from '../../../stage/maths.ts';
import { BestTag } from '../../../ui/hud/best-tag.tsx';
import { Floaters } from '../../../ui/hud/floaters.tsx';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { Pins } from '../../../ui/widgets/pins.tsx';
import { words } from '../words.ts';
import { CustomerButton } from './customer-button.tsx';
import { MouldButton } from './mould-button.tsx';
import { BagButtons, KettleHint, TubButtons } from './side-buttons.tsx';
import { RushBulletin, Shop, Streak } from './week.tsx';
import './hud.css';

type Props = HudProps<StallState, StallEvent>;

const BANNER_MS = 2200;
const HURRY_SECONDS = 10;

export function Hud({ session }: Props): JSX.Element {
  const customers = useWatched(session, (state) => state.customers).value;
  const moulds = useWatched(session, (state) => state.moulds).value;
  const isOver = useWatched(session, ({ step, rules }) => step >= rules.length).value;
  return (
    <>
      <Pins diorama={session.diorama}>
        {!isOver && (
          <>
            {range(customers.length).map((index) => (
              <CustomerButton key={index} session={session} index={index} />
            ))}
            {range(moulds.length).map((index) => (
              <MouldButton key={index} session={session} index={index} />
            ))}
            <KettleHint session={session} />
            <BagButtons session={session} />
            <TubButtons session={session} />
          </>
        )}
        <Floaters session={session} />
      </Pins>
      <Takings session={session} />
      <TimeLeft session={session} />
      <Banner session={session} />
      <RushBulletin session={session} />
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
    <div class="takings" data-won={String(score >= target)}>
      <div class="card">
        <div class="caption">{day === undefined ? words.score : cycle(words.days, day)}</div>
        <Streak session={session} />
        <div class="figure" key={score}>
          {formatNumber(score)}
        </div>
        <div class="bar" style={{ '--filled': clamp(score / scale) }}>
          {rivalScore !== undefined && (
            <i class="rival-line" style={{ left: `${(100 * rivalScore) / scale}%` }}>
              <Icon name="ghost" />
            </i>
          )}
        </div>
        <p class="caption">
          {score >= target && <Icon name="verified" />} {words.target} <b>{formatNumber(target)}</b>
        </p>
        {atDawn > 0 && (
          <p class="caption week-total">
            {words.week} <b>{formatNumber(atDawn + score)}</b>
          </p>
        )}
      </div>
    </div>
  );
}

function TimeLeft({ session }: Props): JSX.Element {
  const left = useWatched(session, ({ rules, step }) => Math.ceil((rules.length - step) / STEPS_PER_SECOND)).value;
  return (
    <div class="time-left" data-urgent={String(left <= HURRY_SECONDS)}>
      <div class="card">
        <Icon name="clock" />
        <div>
          <div class="caption">{words.timeLeft}</div>
          <div class="figure" role="timer" aria-label={words.timeLeft}>
            {formatLength('real-time', seconds(left))}
          </div>
        </div>
      </div>
      <BestTag session={session} format={formatNumber} />
    </div>
  );
}

/** The win is announced as it happens. A loss brings the shutter down. */
function Banner({ session }: Props): JSX.Element | null {
  const news = useWatched(session, (state) => {
    if (bungeoppang.isOver(state)) return hasWon(state) ? 'soldOut' : 'closed';
    return seenWithin(session.messages, BANNER_MS).some(({ text }) => text === words.targetReached)
      ? 'targetReached'
      : undefined;
  }).value;
  if (!news) return null;
  return (
    <div class="stall-banner" data-news={news} role="status">
      <p class="logo">{words[news]}</p>
    </div>
  );
}
