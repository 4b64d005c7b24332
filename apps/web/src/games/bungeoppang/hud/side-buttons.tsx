import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { CLICK, leastWanted } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { PressButton } from '../../../ui/hud/press-button.tsx';
import { KeyCap } from '../../../ui/use-input.tsx';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { pinnedAt } from '../../../ui/widgets/pins.tsx';
import { ACTIONS, THROW_AWAY } from '../actions.ts';
import { arrangement, bagPlaceAt, tubAt } from '../layout.ts';
import { words } from '../words.ts';
import { FillingIcon } from './filling-icon.tsx';
import { PaceBadge, paceOf } from './pace-badge.tsx';

type Props = HudProps<StallState, StallEvent>;

export function TubButtons({ session }: Props): JSX.Element {
  const selected = useWatched(session, (state) => state.selected).value;
  const rules = useWatched(session, (state) => state.rules).value;
  return (
    <>
      {rules.fillings.map((filling, index) => {
        const [name, pace] = [words.fillings[filling], paceOf(rules, filling)];
        return (
          <PressButton
            key={filling}
            session={session}
            input={CLICK.filling + index}
            label={pace ? `${name}: ${words.paces[pace]}` : name}
            isChosen={filling === selected}
            class="hotspot tub"
            style={pinnedAt(session.diorama, tubAt(filling, 0.15))}
          >
            {pace && <PaceBadge pace={pace} />}
            <span class="tag">
              <FillingIcon filling={filling} />
              {name}
              {ACTIONS.filling[index] && <KeyCap action={ACTIONS.filling[index]} />}
            </span>
          </PressButton>
        );
      })}
    </>
  );
}

export function BagButtons({ session }: Props): JSX.Element {
  const bag = useWatched(session, (state) => state.bag).value;
  useWatched(session, (state) => state.bag.map(({ filling }) => filling).join()).value;
  const { bag: at, bagSize } = arrangement();
  const count = bag.filter(({ filling }) => filling).length;
  const isFull = count === bag.length;
  const leastUseful = useWatched(session, (state) => Math.max(0, leastWanted(state))).value;

  return (
    <>
      <PressButton
        session={session}
        input={CLICK.bag + leastUseful}
        label={words.binAny}
        class="hotspot bag-front"
        style={{ ...pinnedAt(session.diorama, [at[0], 0.2 * bagSize, at[2] + 0.4 * bagSize]), '--size': bagSize }}
      >
        <span class="tag" data-full={String(isFull)}>
          {isFull && <Icon name="close" />}
          {words.bag(count, bag.length)}
          {count > 0 && <KeyCap action={THROW_AWAY} />}
        </span>
      </PressButton>
      {bag.map(
        ({ filling, isPerfect }, index) =>
          filling && (
            <PressButton
              key={index}
              session={session}
              input={CLICK.bag + index}
              label={words.bin(words.fillings[filling])}
              class={isPerfect ? 'hotspot bagged perfect' : 'hotspot bagged'}
              style={{ ...pinnedAt(session.diorama, bagPlaceAt(index)), '--size': bagSize }}
            >
              <FillingIcon filling={filling} />
              <Icon name="close" />
            </PressButton>
          ),
      )}
    </>
  );
}

/** The kettle is no part of the rules, but people press it. */
export function KettleHint({ session }: Props): JSX.Element {
  const [isShown, setShown] = useState(false);
  const [x, , z] = arrangement().kettle;
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), 1100);
    return () => clearTimeout(timer);
  }, [isShown]);

  return (
    <>
      <div class="kettle" style={pinnedAt(session.diorama, [x, 0.7, z])} onPointerDown={() => setShown(true)} />
      {isShown && (
        <b class="floater confined" style={pinnedAt(session.diorama, [x, 0.7, z])}>
          {words.says.kettle}
        </b>
      )}
    </>
  );
}
