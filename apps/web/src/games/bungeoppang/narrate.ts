import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import type { Message } from '../../play/message.ts';
import type { Vec3 } from '../../stage/maths.ts';
import { cycle } from '../../stage/maths.ts';
import { aboveTheBag, customerAt, mouldAt } from './layout.ts';
import { words } from './words.ts';

const { says } = words;

const float = (text: string, tone: Message['tone'], at: Vec3): Message => ({ text, tone, floats: { text, at } });

/**
 * A click that does nothing says why, at the place where it landed. Words float only from a mould, a customer or the
 * bag, and keep within it, so that none covers another. What has no such place is news for the bulletin.
 */
export function narrate(state: StallState, event: StallEvent, subject: number, amount: number): Message | undefined {
  const [mould, customer, bag] = [mouldAt(subject, 0.2), customerAt(subject, 0.05), aboveTheBag()];
  switch (event) {
    case 'too-early':
      return float(says.notYet, 'plain', mould);
    case 'bread-flipped':
      return amount ? float(says.perfect, 'good', mould) : undefined;
    case 'bread-bagged':
      return state.bag[amount]?.isPerfect ? float(says.perfect, 'good', mould) : undefined;
    case 'bread-burnt':
      return float(says.burnt, 'bad', mould);
    case 'bread-torn':
      return float(says.torn, 'bad', mould);
    case 'bag-full':
      return float(says.bagFull, 'notice', bag);
    case 'nothing-to-bin':
      return float(says.bagEmpty, 'plain', bag);
    case 'nothing-to-serve':
      return float(state.customers[subject]?.takesOnlyPerfect ? says.onlyPerfect : says.noneInBag, 'plain', customer);
    case 'nobody-there':
      return float(says.nobody, 'plain', customer);
    case 'order-completed':
      return float(`+${amount}`, 'notice', customer);
    case 'customer-lost':
      return float(says.left, 'bad', customer);
    case 'streak-broke':
      return subject > 1 ? { text: words.streakBroke, tone: 'bad' } : undefined;
    case 'day-began':
      return { text: cycle(words.days, subject), tone: 'notice' };
    case 'target-reached':
      return { text: words.targetReached, tone: 'good' };
    default:
      return undefined;
  }
}
