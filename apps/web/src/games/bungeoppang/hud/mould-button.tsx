import type { Mould, StallEvent, StallState, Timing } from '@out-of-order/games/bungeoppang';
import { CLICK, isOnTheHeat, isSpoilt, timingOf } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { PressButton } from '../../../ui/hud/press-button.tsx';
import { KeyCap } from '../../../ui/use-input.tsx';
import { pinnedAt } from '../../../ui/widgets/pins.tsx';
import { ACTIONS } from '../actions.ts';
import { mouldAt } from '../layout.ts';
import { words } from '../words.ts';
import { CookingRing } from './cooking-ring.tsx';
import { FillingIcon } from './filling-icon.tsx';

function callFor(mould: Mould, timing: Timing, isBagFull: boolean): keyof typeof words.calls | undefined {
  if (mould.state === 'batter') return 'fill';
  if (isSpoilt(mould)) return mould.state === 'torn' ? 'torn' : 'scrape';
  if (mould.state === 'ready' && isBagFull) return 'full';
  if (mould.state === 'empty' || timing === 'early' || timing === 'done') return undefined;
  return mould.flipped ? 'bag' : 'flip';
}

export interface MouldParts {
  /** For a run in which a press may mean more than it usually does. */
  readonly callOn?: ((state: StallState, mould: number) => string | undefined) | undefined;
}

export function MouldButton({
  session,
  index,
  callOn,
}: HudProps<StallState, StallEvent> & MouldParts & { index: number }): JSX.Element | null {
  const mould = useWatched(session, ({ moulds }) => moulds[index]).value;
  const rules = useWatched(session, (state) => state.rules).value;
  useWatched(session, (state) => {
    const current = state.moulds[index];
    return current && `${current.state} ${current.flipped} ${timingOf(state.rules, current)}`;
  }).value;
  const isBagFull = useWatched(session, ({ bag }) => bag.every(({ filling }) => filling)).value;
  const ownCall = useWatched(session, (state) => callOn?.(state, index)).value;
  if (!mould) return null;

  const timing = timingOf(rules, mould);
  const call = callFor(mould, timing, isBagFull);
  // Golden bread speaks for itself. Plain batter has no moment to wait for, and can only burn.
  const hasRing = isOnTheHeat(mould) && (mould.state === 'batter' ? timing === 'late' : timing !== 'perfect');
  const action = ACTIONS.mould[index];
  return (
    <PressButton
      session={session}
      input={CLICK.mould + index}
      label={`${words.mouldNumber(index + 1)}: ${words.states[mould.state]}`}
      class="hotspot mould"
      style={pinnedAt(session.diorama, mouldAt(index))}
    >
      {hasRing && <CookingRing session={session} index={index} timing={timing} />}
      {mould.flipped && mould.filling && !isSpoilt(mould) && <FillingIcon filling={mould.filling} />}
      {call && (
        <span class="call" key={call} data-call={call} data-timing={timing}>
          {words.calls[call]}
        </span>
      )}
      {ownCall && <span class="call">{ownCall}</span>}
      {action && <KeyCap action={action} />}
    </PressButton>
  );
}
