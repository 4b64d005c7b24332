import { formatSteps } from '@out-of-order/engine';
import { type PrintersEvent, type PrintersState, queueShare } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { BestTag } from '../../../ui/hud/best-tag.tsx';
import { useDaylight } from '../../../ui/sky.tsx';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { daylightOf } from '../daylight.ts';
import { words } from '../words.ts';
import { Bulletin, DashButton } from './overtime-hud.tsx';
import { QueueTray } from './queue-tray.tsx';
import './hud.css';

type Props = HudProps<PrintersState, PrintersEvent>;

/** The room's edges start to redden at this share of a full queue. */
const DANGER_FROM = 0.4;

export function Hud({ session }: Props): JSX.Element {
  const isOvertime = useWatched(session, ({ overtime }) => overtime !== undefined).value;
  useDaylight(useWatched(session, daylightOf).value);
  return (
    <>
      <Danger session={session} />

      <Stopwatch session={session} />
      <QueueTray session={session} />
      <WrenchSlot session={session} />
      {isOvertime ? (
        <DashButton session={session} />
      ) : (
        <p class="printers-logo logo" aria-hidden="true">
          {words.logo[0]} <b>{words.logo[1]}</b>
        </p>
      )}
    </>
  );
}

function Stopwatch({ session }: Props): JSX.Element {
  const wholeSeconds = useWatched(session, ({ step }) => formatSteps(step).slice(0, -3));
  const hundredths = useWatched(session, ({ step }) => formatSteps(step).slice(-3));
  return (
    <div class="stopwatch">
      <div class="card">
        <Icon name="clock" />
        <div>
          <div class="caption">{words.score}</div>
          <div class="figure" role="timer" aria-label={words.score}>
            {wholeSeconds}
            <small>{hundredths}</small>
          </div>
        </div>
      </div>
      <BestTag session={session} format={formatSteps} />
      <Bulletin session={session} />
    </div>
  );
}

function WrenchSlot({ session }: Props): JSX.Element {
  const hasWrench = useWatched(session, ({ player }) => player.hasWrench).value;
  const condition = useWatched(session, ({ player, overtime }) =>
    overtime?.heldFor ? 'held' : player.slowedFor > 0 ? 'slowed' : overtime?.boostedFor ? 'wired' : undefined,
  ).value;
  return (
    <div class="wrench-slot" data-filled={String(hasWrench)}>
      <div class="wrench-tile">
        <Icon name="wrench" />
      </div>
      <div class="card">
        <div class="caption">{words.wrench}</div>
        <b>{hasWrench ? words.wrenchReady : words.wrenchMissing}</b>
      </div>
      {condition && (
        <div class="slowed tag" key={condition} data-condition={condition}>
          {words[condition]}
        </div>
      )}
    </div>
  );
}

function Danger({ session }: Props): JSX.Element | null {
  const danger = useWatched(
    session,
    (state) => Math.round((40 * (queueShare(state) - DANGER_FROM)) / (1 - DANGER_FROM)) / 40,
  ).value;
  return danger > 0 ? <div class="danger" style={{ '--danger': danger }} /> : null;
}
