import { formatSteps, STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { nameLevel } from '../../../play/variant.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { Readout } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { StarBar } from '../../../ui/hud/star-bar.tsx';
import { useDaylight } from '../../../ui/sky.tsx';
import { Drawing, ICONS, Icon } from '../../../ui/widgets/icon.tsx';
import { daylightOf } from '../daylight.ts';
import { Danger } from '../hud/danger.tsx';
import { Hands } from '../hud/hands.tsx';
import { QueueTray } from '../hud/queue-tray.tsx';
import { itemLooksOf, type Views } from '../mechanics/view.ts';
import { WaveBulletin } from '../mechanics/waves.tsx';
import { hasOverflowed, isClosing, type LevelOf, type ShiftLevel, stepsLeft } from './shift-level.ts';
import { words } from './words.ts';
import '../hud/hud.css';
import './shift-hud.css';

type Props = HudProps<PrintersState, PrintersEvent>;

export function ShiftHud({ session, views, levelOf }: Props & { views: Views; levelOf: LevelOf }): JSX.Element {
  const level = useWatched(session, levelOf).value;
  const state = untracked(() => session.watchState());
  const items = itemLooksOf(views, state);
  useDaylight(useWatched(session, daylightOf).value);
  return (
    <>
      <Danger session={session} />
      <Slot name="score">
        <Clock session={session} level={level} />
      </Slot>
      <Slot name="gauge">
        <QueueTray session={session} />
      </Slot>
      <Slot name="bulletin">
        <NextWave session={session} />
      </Slot>
      <Slot name="players">
        <Hands
          session={session}
          describe={(item) => ({
            Picture: (item && items[item]?.Picture) ?? ICONS.wrench,
            caption: words.inHand,
            text: (item && items[item]?.name()) ?? words.nothing,
          })}
        />
      </Slot>
      <Slot name="goal">
        <Pages session={session} level={level} />
      </Slot>
      {views.listedIn(state).map(({ name, Hud }) => Hud && <Hud key={name} session={session} />)}
      <ClockedOut session={session} />
    </>
  );
}

function Clock({ session, level }: Props & { level: ShiftLevel }): JSX.Element {
  const left = useWatched(session, (state) => Math.ceil(stepsLeft(state) / STEPS_PER_SECOND)).value;
  const isCounted = useWatched(session, isClosing).value;
  return (
    <div class="shift-clock" data-closing={String(isCounted)}>
      <Readout key={isCounted && left} icon={<Icon name="clock" />} caption={words.shiftEnds} isTimer>
        {formatSteps(seconds(left)).slice(0, -3)}
      </Readout>
      <div class="level-name">
        <p class="tag best-tag">{nameLevel(level)}</p>
      </div>
    </div>
  );
}

/** A wave that would come after the end of the shift is not told of. */
function NextWave({ session }: Props): JSX.Element | null {
  const isTooLate = useWatched(session, (state) => {
    const { wave, rules } = state;
    const warning = wave?.status === 'calm' ? rules.waves?.warnedFor : 0;
    const isToCome = wave?.status === 'calm' || wave?.status === 'announced';
    return isToCome && wave.timer + (warning ?? 0) >= stepsLeft(state);
  }).value;
  return isTooLate ? null : <WaveBulletin session={session} />;
}

function Pages({ session, level }: Props & { level: ShiftLevel }): JSX.Element {
  const pages = useWatched(session, (state) => state.pages ?? 0).value;
  const icon = (
    <Drawing>
      <PagePicture />
    </Drawing>
  );
  return <StarBar icon={icon} caption={words.pages} score={pages} stars={level.stars} />;
}

export function PagePicture(): JSX.Element {
  return (
    <>
      <path d="M9 4h21l9 9v31H9z" fill={PALETTE.white} />
      <path d="M30 4v9h9M17 22h14M17 29h14M17 36h8" />
    </>
  );
}

function ClockedOut({ session }: Props): JSX.Element | null {
  const isDone = useWatched(session, (state) => state.hasEnded && !hasOverflowed(state)).value;
  return isDone && !session.isReplay ? <p class="count-in logo wordy">{words.clockedOut}</p> : null;
}
