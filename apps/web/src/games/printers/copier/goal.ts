import { type Finale, type Item, isWeakTo, itemOf, needOf } from '@out-of-order/games/printers';

/** What the players should do about the copier now. The floor and the HUD both say it. */
export type Goal = 'dodge' | 'fetch' | 'tread' | 'run' | 'lead' | 'bring';

export function goalOf(state: Finale): Goal | undefined {
  const { status } = state.copier;
  if (status === 'open') return 'bring';
  if (status !== 'fighting') return undefined;
  if (isWeakTo(state, 'copied-interns')) return 'lead';
  if (state.stamp?.isProvoked) return 'run';
  if (!isWeakTo(state, 'denied-stamp')) return 'dodge';
  return missingItemOf(state) ? 'fetch' : 'tread';
}

/** The item that the next blow takes, unless somebody has it. */
export function missingItemOf(state: Finale): Item | undefined {
  const need = needOf(state);
  return state.players.some((player) => itemOf(player) === need) ? undefined : need;
}
