import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { bungeoppang, hasWon, rushOf, takingsToday } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { formatNumber } from '../../../language/numbers.ts';
import { formatLength } from '../../../language/run-length.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { type Message, seenWithin } from '../../../play/message.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { clamp, cycle, range } from '../../../stage/maths.ts';
import { Floaters } from '../../../ui/hud/floaters.tsx';
import { Readout } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { Pins } from '../../../ui/widgets/pins.tsx';
import { words } from '../words.ts';
import { CustomerButton } from './customer-button.tsx';
import { MouldButton } from './mould-button.tsx';
import { BagButtons, KettleHint, TubButtons } from './side-buttons.tsx';
import { RushBulletin, Shop, Streak } from './week.tsx';
import './hud.css';
import './hotspots.css';

type Props = HudProps<StallState, StallEvent>;

const NEWS_MS = 2200;
const NEWS_CLASSES: Partial<Record<Message['tone'], string>> = { good: 'target-reached', bad: 'streak-lost' };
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
        <Floaters session={session} isConfined />
      </Pins>
      <Slot name="score">
        <Takings session={session} />
      </Slot>
      <Slot name="gauge">
        <TimeLeft session={session} />
      </Slot>
      <Slot name="bulletin">
        <News session={session} />
      </Slot>
      <Closing session={session} />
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

function TimeLeft({ session }: Props): JSX.Element {
  const left = useWatched(session, ({ rules, step }) => Math.ceil((rules.length - step) / STEPS_PER_SECOND)).value;
  return (
    <div class="time-left" data-urgent={String(left <= HURRY_SECONDS)}>
      <Readout icon={<Icon name="clock" />} caption={words.timeLeft} isTimer>
        {formatLength('real-time', seconds(left))}
      </Readout>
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

/** The end of the run: a cheer for a win, and the shutter for a loss. */
function Closing({ session }: Props): JSX.Element | null {
  const ending = useWatched(
    session,
    (state) => bungeoppang.isOver(state) && (hasWon(state) ? 'soldOut' : 'closed'),
  ).value;
  if (!ending) return null;
  return (
    <div class="closing illustration" data-ending={ending} role="status">
      <p class="logo">{words[ending]}</p>
    </div>
  );
}
