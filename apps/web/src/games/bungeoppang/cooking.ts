// How far a side has cooked, as the bread and its ring both show it.
import { donenessOf, type Mould, type Rules } from '@out-of-order/games/bungeoppang';
import { clamp } from '../../stage/maths.ts';

/** From 0 as the side goes down to 1 as it turns golden. A quick filling's runs faster. */
export function shareToGolden({ windows }: Rules, { cookingTime, lag = 0 }: Mould): number {
  return clamp(cookingTime / (windows.perfectAt + lag));
}

/** From 0 until the golden moment has passed to 1 as it burns. */
export function shareToBurnt({ windows }: Rules, mould: Mould): number {
  return clamp((donenessOf(mould) - windows.lateAt) / (windows.burntAt - windows.lateAt));
}
