import { cheapest } from '@out-of-order/engine';
import type { Mould, StallState } from '@out-of-order/games/bungeoppang';
import { donenessOf, inBagFor, isBagFull, isSpoilt, isWaiting, leastWanted } from '@out-of-order/games/bungeoppang';

/** What a newcomer should do next, and to which of the things of that kind. */
export interface NextMove {
  readonly move:
    | 'pour'
    | 'pourAgain'
    | 'fill'
    | 'wait'
    | 'waitAgain'
    | 'flip'
    | 'lift'
    | 'burnt'
    | 'torn'
    | 'bin'
    | 'serve';
  readonly target: 'mould' | 'filling' | 'customer' | 'bag';
  readonly index: number;
}

/** Leads through one order, a press at a time, from wherever the player has got to. */
export function nextMove(state: StallState): NextMove | undefined {
  const { customers, moulds, rules } = state;
  const waiting = customers.filter(isWaiting);
  const served = waiting.find((each) => inBagFor(state, each) >= each.quantity);
  if (served) return { move: 'serve', target: 'customer', index: customers.indexOf(served) };

  const customer = cheapest(waiting, ({ serial }) => serial);
  // Bread that nobody has ordered is left alone: the lesson starts another.
  const useful = moulds.filter(
    (mould) => !mould.filling || isSpoilt(mould) || waiting.some(({ filling }) => filling === mould.filling),
  );
  const mould = cheapest(useful, (each) => -urgencyOf(state, each));
  if (!customer || !mould) return undefined;
  if (isBagFull(state)) return { move: 'bin', target: 'bag', index: leastWanted(state) };

  const onMould = (move: NextMove['move'], index = moulds.indexOf(mould)): NextMove => ({
    move,
    target: 'mould',
    index,
  });
  switch (mould.state) {
    case 'empty':
      // The arrow hides nothing over the last mould.
      return onMould(
        useful.length < moulds.length ? 'pourAgain' : 'pour',
        moulds.findLastIndex((each) => each.state === 'empty'),
      );
    case 'batter':
      return { move: 'fill', target: 'filling', index: rules.fillings.indexOf(customer.filling) };
    case 'burnt':
    case 'torn':
      return onMould(mould.state);
    default:
      if (donenessOf(mould) < rules.windows.perfectAt) return onMould(mould.flipped ? 'waitAgain' : 'wait');
      return onMould(mould.flipped ? 'lift' : 'flip');
  }
}

/** Golden bread comes first, then whatever else wants a press, then bread to wait for, and last an empty mould. */
function urgencyOf({ rules: { windows } }: StallState, mould: Mould): number {
  if (mould.state === 'empty') return -windows.burntAt;
  if (mould.state === 'batter' || isSpoilt(mould)) return windows.perfectAt - 0.5;
  return donenessOf(mould);
}
