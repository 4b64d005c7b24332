import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { CLICK, FILLINGS } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { labelOfKey } from '../../../play/input/key-labels.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { cycle } from '../../../stage/maths.ts';
import { PressButton } from '../../../ui/play/press-button.tsx';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { pinnedAt } from '../../../ui/widgets/pins.tsx';
import { KEYS } from '../controls.ts';
import { arrangement, bagPlaceAt, tubAt } from '../layout.ts';
import { words } from '../words.ts';
import { FillingIcon } from './filling-icon.tsx';

type Props = HudProps<StallState, StallEvent>;

export function TubButtons({ session }: Props): JSX.Element {
  const selected = useWatched(session, (state) => state.selected).value;
  return (
    <>
      {FILLINGS.map((filling, index) => (
        <PressButton
          key={filling}
          session={session}
          input={CLICK.filling + index}
          label={words.fillings[filling]}
          isChosen={filling === selected}
          class="hotspot tub"
          style={pinnedAt(session.diorama, tubAt(filling, 0.15))}
        >
          <span class="tag">
            <FillingIcon filling={filling} />
            {words.fillings[filling]}
            <kbd>{labelOfKey(cycle(KEYS.filling, index))}</kbd>
          </span>
        </PressButton>
      ))}
    </>
  );
}

export function BagButtons({ session }: Props): JSX.Element {
  const bag = useWatched(session, (state) => state.bag).value;
  useWatched(session, (state) => state.bag.map(({ filling }) => filling).join()).value;
  const { bag: at, bagSize } = arrangement();
  const count = bag.filter(({ filling }) => filling).length;

  return (
    <>
      {bag.map(
        ({ filling }, index) =>
          filling && (
            <PressButton
              key={index}
              session={session}
              input={CLICK.bag + index}
              label={words.bin(filling)}
              class="hotspot bagged"
              style={{ ...pinnedAt(session.diorama, bagPlaceAt(index)), '--size': bagSize }}
            >
              <FillingIcon filling={filling} />
              <Icon name="close" />
            </PressButton>
          ),
      )}
      <p
        class="tag bag-count"
        data-full={String(count === bag.length)}
        style={pinnedAt(session.diorama, [at[0], 0, at[2] + 0.55 * bagSize])}
      >
        {words.bag(count, bag.length)}
      </p>
    </>
  );
}
