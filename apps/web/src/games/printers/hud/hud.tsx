import { formatSteps, STEPS_PER_SECOND } from '@out-of-order/engine';
import type { Item, PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { words as sharedWords } from '../../../language/words.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { Bulletin, Readout } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { useDaylight } from '../../../ui/sky.tsx';
import { ICONS, Icon } from '../../../ui/widgets/icon.tsx';
import { daylightOf } from '../daylight.ts';
import { DashButton } from '../mechanics/dash.tsx';
import { views } from '../mechanics/views.ts';
import { WaveBulletin } from '../mechanics/waves.tsx';
import { words } from '../words.ts';
import { Danger } from './danger.tsx';
import { type HandFace, Hands } from './hands.tsx';
import { QueueTray } from './queue-tray.tsx';
import './hud.css';

type Props = HudProps<PrintersState, PrintersEvent>;

export function Hud({ session }: Props): JSX.Element {
  const { mechanics } = useWatched(session, ({ rules }) => rules).value;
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
        <Hands session={session} describe={describeHand} />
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

function describeHand(item: Item | undefined): HandFace {
  return { Picture: ICONS.wrench, caption: words.wrench, text: item ? words.wrenchReady : words.wrenchMissing };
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
