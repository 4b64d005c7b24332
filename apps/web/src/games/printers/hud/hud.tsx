import { formatSteps, STEPS_PER_SECOND } from '@out-of-order/engine';
import { DASH, type Player, type PrintersEvent, type PrintersState, queueShare } from '@out-of-order/games/printers';
import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DASH as DASH_ACTION } from '../../../input/actions.ts';
import { words as sharedWords } from '../../../language/words.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { range } from '../../../stage/maths.ts';
import { PressButton } from '../../../ui/hud/press-button.tsx';
import { Bulletin, Readout } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { useDaylight } from '../../../ui/sky.tsx';
import { KeyCap } from '../../../ui/use-input.tsx';
import { Drawing, Icon } from '../../../ui/widgets/icon.tsx';
import { dash } from '../controls.ts';
import { daylightOf } from '../daylight.ts';
import { DashPicture } from '../mechanics/dash.tsx';
import { views } from '../mechanics/views.ts';
import { WaveBulletin } from '../mechanics/waves.tsx';
import { words } from '../words.ts';
import { QueueTray } from './queue-tray.tsx';
import './hud.css';

type Props = HudProps<PrintersState, PrintersEvent>;

/** The room's edges start to redden at this share of a full queue. */
const DANGER_FROM = 0.4;

export function Hud({ session }: Props): JSX.Element {
  const { mechanics, seats } = useWatched(session, ({ rules }) => rules).value;
  useDaylight(useWatched(session, daylightOf).value);
  return (
    <>
      <Danger session={session} />
      <Slot name="score">
        <Stopwatch session={session} />
      </Slot>
      <Slot name="gauge">
        <QueueTray session={session} />
      </Slot>
      {(mechanics.includes('waves') || mechanics.includes('happenings')) && (
        <Slot name="bulletin">
          <WaveBulletin session={session} />
          <Happening session={session} />
        </Slot>
      )}
      <Slot name="players">
        {range(seats).map((seat) => (
          <Wrench key={seat} session={session} seat={seat} />
        ))}
      </Slot>
      <Slot name="action">
        {mechanics.includes('dash') ? (
          <DashButton session={session} />
        ) : (
          <p class="printers-logo logo" aria-hidden="true">
            {words.logo[0]} <b>{words.logo[1]}</b>
          </p>
        )}
      </Slot>
    </>
  );
}

function Stopwatch({ session }: Props): JSX.Element {
  const wholeSeconds = useWatched(session, ({ step }) => formatSteps(step).slice(0, -3));
  const hundredths = useWatched(session, ({ step }) => formatSteps(step).slice(-3));
  return (
    <div class="stopwatch">
      <Readout icon={<Icon name="clock" />} caption={words.score} isTimer>
        {wholeSeconds}
        <small>{hundredths}</small>
      </Readout>
    </div>
  );
}

function conditionOf({ heldFor, slowedFor, boostedFor }: Player): 'held' | 'slowed' | 'wired' | undefined {
  if (heldFor > 0) return 'held';
  if (slowedFor > 0) return 'slowed';
  return boostedFor > 0 ? 'wired' : undefined;
}

function Wrench({ session, seat }: Props & { seat: number }): JSX.Element {
  const hasWrench = useWatched(session, ({ players }) => players[seat]?.hasWrench).value;
  const condition = useWatched(session, ({ players }) => players[seat] && conditionOf(players[seat])).value;
  return (
    <div class="wrench" data-filled={String(hasWrench)}>
      <div class="wrench-tile illustration">
        <Icon name="wrench" />
      </div>
      {condition && (
        <div class="tag condition" key={condition} data-condition={condition}>
          {words[condition]}
        </div>
      )}
      <div class="card">
        <div class="caption">{words.wrench}</div>
        <b>{hasWrench ? words.wrenchReady : words.wrenchMissing}</b>
      </div>
    </div>
  );
}

/** It fills up again as the dash gets ready. */
function DashButton({ session }: Props): JSX.Element {
  const charge = useWatched(
    session,
    ({ player, rules }) => `--charge: ${rules.dash ? 1 - player.dashReadyIn / rules.dash.cooldown : 0}`,
  );
  const isReady = useWatched(session, ({ player }) => player.dashReadyIn === 0).value;
  const [name] = words.features.dash;
  return (
    <div class="dash illustration" style={charge} data-ready={String(isReady)}>
      <PressButton session={{ press: () => dash(session) }} input={DASH} label={name} class="dash-button">
        <Drawing>
          <DashPicture />
        </Drawing>
        <KeyCap action={DASH_ACTION} class="for-keys" />
      </PressButton>
    </div>
  );
}

/** The office event that is coming, or under way. */
function Happening({ session }: Props): JSX.Element | null {
  const cards = useMemo(() => untracked(() => views.featuresOf(session.watchState())), [session]);
  const kind = useWatched(session, ({ happening }) => happening?.kind).value;
  const status = useWatched(session, ({ happening }) => happening?.status).value;
  const left = useWatched(session, ({ happening }) => Math.ceil((happening?.timer ?? 0) / STEPS_PER_SECOND)).value;
  const card = kind && cards[kind];
  if (!card || status === 'quiet') return null;
  const { name, Picture } = card;
  return (
    <Bulletin Picture={Picture} isUnderWay={status === 'under-way'}>
      {status === 'under-way' ? `${name} · ${left}` : sharedWords.comingIn(name, left)}
    </Bulletin>
  );
}

function Danger({ session }: Props): JSX.Element | null {
  const danger = useWatched(
    session,
    (state) => Math.round((40 * (queueShare(state) - DANGER_FROM)) / (1 - DANGER_FROM)) / 40,
  ).value;
  return danger > 0 ? <div class="danger illustration" style={{ '--danger': danger }} /> : null;
}
