import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { CLICK, inBagFor, isWaiting, patienceShare } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useCards, useWatched } from '../../../play/use-watched.ts';
import { PressButton } from '../../../ui/hud/press-button.tsx';
import { KeyCap } from '../../../ui/use-input.tsx';
import { Drawing, Icon } from '../../../ui/widgets/icon.tsx';
import { pinnedAt } from '../../../ui/widgets/pins.tsx';
import { ACTIONS } from '../actions.ts';
import { customerAt } from '../layout.ts';
import type { Views } from '../mechanics/view.ts';
import { words } from '../words.ts';
import { FillingIcon } from './filling-icon.tsx';

export interface CustomerParts {
  readonly views: Views;
  /** For a run in which an order is not always shown. */
  readonly isOrderHidden?: ((state: StallState, place: number) => boolean) | undefined;
}

/** A customer and their bubble are one target. */
export function CustomerButton({
  session,
  index,
  views,
  isOrderHidden,
}: HudProps<StallState, StallEvent> & CustomerParts & { index: number }): JSX.Element | null {
  const customer = useWatched(session, ({ customers }) => customers[index]).value;
  const isHidden = useWatched(session, (state) => isOrderHidden?.(state, index) ?? false).value;
  const canServe = useWatched(session, (state) => {
    const current = state.customers[index];
    return current !== undefined && !isOrderHidden?.(state, index) && inBagFor(state, current) >= current.quantity;
  }).value;
  useWatched(
    session,
    ({ customers }) => `${customers[index]?.serial} ${customers[index]?.status} ${customers[index]?.quantity}`,
  ).value;
  const patience = useWatched(session, ({ customers, rules }) => {
    const current = customers[index];
    return `--filled: ${current ? patienceShare(rules, current).toFixed(2) : 0}`;
  });
  const cardOf = useCards(session, views);
  const style = pinnedAt(session.diorama, customerAt(index, 1.78));
  if (!customer || !isWaiting(customer)) {
    return (
      <PressButton
        session={session}
        input={CLICK.customer + index}
        label={words.says.nobody}
        class="hotspot customer vacant"
        style={style}
      />
    );
  }

  const action = ACTIONS.customer[index];
  const regular = customer.kind === 'colleague' ? undefined : cardOf(customer.kind);
  const order = isHidden ? '?' : `${customer.quantity} × ${words.fillings[customer.filling]}`;
  return (
    <PressButton
      key={customer.serial}
      session={session}
      input={CLICK.customer + index}
      label={`${words.customerNumber(index + 1)}: ${order}${regular ? ` (${regular.name})` : ''}`}
      class="hotspot customer"
      style={style}
    >
      <span class="bar" style={patience} />
      <span class="bubble" key={isHidden} data-can-serve={String(canServe)}>
        {regular && (
          <span class="regular">
            <Drawing>
              <regular.Picture />
            </Drawing>
          </span>
        )}
        {isHidden ? (
          <span class="hushed">?</span>
        ) : (
          <>
            <FillingIcon filling={customer.filling} />
            <small>×</small>
            {customer.quantity}
          </>
        )}
        {canServe && <Icon name="verified" />}
      </span>
      {action && <KeyCap action={action} />}
    </PressButton>
  );
}
