import { cheapest } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { inBag, isWaiting } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { Pointer } from '../../../ui/play/pointer.tsx';
import { customerAt, MOULDS_ACROSS, mouldAt, tubAt } from '../layout.ts';
import { words } from '../words.ts';

interface Advice {
  readonly text: string;
  readonly at: Vec3;
}

/** Walks the first run through one order, a press at a time. */
export function Coach({ session }: HudProps<StallState, StallEvent>): JSX.Element | null {
  const advice = advise(session.watchState());
  return advice ? <Pointer text={advice.text} at={session.diorama.toScreen(advice.at)} /> : null;
}

function advise(state: StallState): Advice | undefined {
  const { customers, moulds, rules } = state;
  const waiting = customers.filter(isWaiting);
  const served = waiting.find(({ filling, quantity }) => inBag(state, filling) >= quantity);
  if (served) return { text: words.coach.serve, at: customerAt(customers.indexOf(served), 0.2) };

  const customer = cheapest(waiting, ({ serial }) => serial);
  const busiest = cheapest(moulds, ({ state: name, cookingTime }) => (name === 'empty' ? 1 : -cookingTime));
  if (!customer || !busiest) return undefined;

  const onMould = (text: string): Advice => ({ text, at: mouldAt(moulds.indexOf(busiest), 1.35) });
  if (busiest.state === 'empty') return { text: words.coach.pour, at: mouldAt(MOULDS_ACROSS + 1, 0.6) };
  if (busiest.state === 'burnt') return onMould(words.coach.scrape);
  if (busiest.state === 'batter') return { text: words.coach.fill(customer.filling), at: tubAt(customer.filling, 0.8) };
  if (busiest.cookingTime < rules.windows.perfectAt) return onMould(words.coach.wait);
  return onMould(busiest.flipped ? words.coach.lift : words.coach.flip);
}
