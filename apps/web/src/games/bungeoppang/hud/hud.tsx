import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { hasWon, isShopOpen } from '@out-of-order/games/bungeoppang';
import type { ComponentChildren, JSX } from 'preact';
import { formatLength } from '../../../language/run-length.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { range } from '../../../stage/maths.ts';
import { Floaters } from '../../../ui/hud/floaters.tsx';
import { Readout } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { Pins } from '../../../ui/widgets/pins.tsx';
import { words } from '../words.ts';
import { CustomerButton, type CustomerParts } from './customer-button.tsx';
import { MouldButton, type MouldParts } from './mould-button.tsx';
import { BagButtons, KettleHint, TubButtons } from './side-buttons.tsx';
import './hud.css';
import './hotspots.css';

type Props = HudProps<StallState, StallEvent>;

const HURRY_SECONDS = 10;

interface HudParts extends Props, CustomerParts, MouldParts {
  /** What goes in the slots of these names. */
  readonly score: ComponentChildren;
  readonly bulletin: ComponentChildren;
}

/** The buttons over the stall, and the clock. */
export function Hud({ session, score, bulletin, callOn, ...customerParts }: HudParts): JSX.Element {
  const customers = useWatched(session, (state) => state.customers).value;
  const moulds = useWatched(session, (state) => state.moulds).value;
  const isOver = useWatched(session, ({ step, rules }) => step >= rules.length).value;
  return (
    <>
      <Pins diorama={session.diorama}>
        {!isOver && (
          <>
            {range(customers.length).map((index) => (
              <CustomerButton key={index} session={session} index={index} {...customerParts} />
            ))}
            {range(moulds.length).map((index) => (
              <MouldButton key={index} session={session} index={index} callOn={callOn} />
            ))}
            <KettleHint session={session} />
            <BagButtons session={session} />
            <TubButtons session={session} />
          </>
        )}
        <Floaters session={session} isConfined />
      </Pins>
      <Slot name="score">{score}</Slot>
      <Slot name="gauge">
        <TimeLeft session={session} />
      </Slot>
      <Slot name="bulletin">{bulletin}</Slot>
      <Closing session={session} />
    </>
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

/** The end of the run: a cheer for a win, and the shutter for a loss. */
function Closing({ session }: Props): JSX.Element | null {
  const ending = useWatched(
    session,
    (state) => state.step >= state.rules.length && !isShopOpen(state) && (hasWon(state) ? 'soldOut' : 'closed'),
  ).value;
  if (!ending) return null;
  return (
    <div class="closing illustration" data-ending={ending} role="status">
      <p class="logo">{words[ending]}</p>
    </div>
  );
}
