import { cheapest } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { donenessOf, inBagFor, isSpoilt, isWaiting, leastWanted } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { Advice } from '../../../ui/hud/advice.tsx';
import { bagPlaceAt, customerAt, mouldAt, tubAt } from '../layout.ts';
import { words } from '../words.ts';

interface Step {
  readonly text: string;
  readonly at: Vec3;
}

/** Walks the first run through one order, a press at a time. */
export function Coach({ session }: HudProps<StallState, StallEvent>): JSX.Element {
  const tip = useWatched(session, (state) => {
    const step = advise(state);
    return step && { text: step.text, at: session.diorama.toScreen(step.at) };
  });
  return <Advice tip={tip} />;
}

function advise(state: StallState): Step | undefined {
  const { customers, moulds, rules } = state;
  const waiting = customers.filter(isWaiting);
  const served = waiting.find((each) => inBagFor(state, each) >= each.quantity);
  if (served) return { text: words.coach.serve, at: customerAt(customers.indexOf(served), 0.2) };

  const customer = cheapest(waiting, ({ serial }) => serial);
  // Bread that nobody has ordered is left alone: the lesson starts another.
  const useful = moulds.filter(
    ({ filling, state: name }) => !filling || name === 'burnt' || waiting.some((each) => each.filling === filling),
  );
  const busiest = cheapest(useful, ({ state: name, cookingTime }) =>
    name === 'empty' ? 1 : name === 'burnt' ? 0 : -cookingTime,
  );
  if (!customer || !busiest) return undefined;
  if (state.bag.every(({ filling }) => filling)) return { text: words.coach.bin, at: bagPlaceAt(leastWanted(state)) };

  const onMould = (text: string): Step => ({ text, at: mouldAt(moulds.indexOf(busiest), 1.35) });
  if (busiest.state === 'empty') {
    const text = useful.length < moulds.length ? words.coach.pourAgain : words.coach.pour;
    return {
      text,
      at: mouldAt(
        moulds.findLastIndex((mould) => mould.state === 'empty'),
        0.6,
      ),
    };
  }
  if (isSpoilt(busiest)) return onMould(words.coach.scrape);
  if (busiest.state === 'batter')
    return { text: words.coach.fill(words.fillings[customer.filling]), at: tubAt(customer.filling, 0.4) };
  if (donenessOf(busiest) < rules.windows.perfectAt) return onMould(words.coach.wait);
  return onMould(busiest.flipped ? words.coach.lift : words.coach.flip);
}
