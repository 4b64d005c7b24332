// Who a team's seats are, to look at.
import { isTeamReplay } from '@out-of-order/engine';
import { type AnyLook, LOOK_PARTS, type Look, readLook, type ShownPlayer } from '@out-of-order/protocol';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import type { Teammate } from '../../play/game-client.ts';
import { cycle } from '../../stage/maths.ts';

/** For a seat whose player has chosen no look. No two hats have the same outline. */
const SEAT_LOOKS: readonly [Look, ...Look[]] = [
  readLook(),
  { outfit: 'beanie', face: 'content', skin: 'dark', hair: 'bob', hairColour: 'black' },
  { outfit: 'postie', face: 'glasses', skin: 'light', hair: 'pigtails', hairColour: 'ginger' },
  { outfit: 'baker', face: 'delighted', skin: 'brown', hair: 'short', hairColour: 'black' },
];

export type Seated = Partial<Omit<Teammate, 'look'>> & { readonly name: string; readonly look?: AnyLook | undefined };

/** Everybody keeps their own outfit, unless an earlier seat wears it: each seat must have a hat of its own. */
export function teamOf(seats: readonly Seated[]): Teammate[] {
  const worn = new Set<Look['outfit']>();
  return seats.map(({ name, look: chosen, isYou = false, presence = 'here' }, seat) => {
    const usual = cycle(SEAT_LOOKS, seat);
    const look = chosen ? readLook(chosen) : usual;
    const outfit = [look.outfit, usual.outfit, ...LOOK_PARTS.outfit].find((each) => !worn.has(each)) ?? look.outfit;
    worn.add(outfit);
    return { name, isYou, presence, look: { ...look, outfit } };
  });
}

/** Undefined for one player's. A file knows no names. */
export function teamOfReplay({ replay, run }: Rival): Teammate[] | undefined {
  if (!isTeamReplay(replay)) return undefined;
  const nameless = run ? (run.hasGuests ? words.team.guest : words.team.nameless) : '';
  return teamOf(
    replay.seats.map((_, seat): Pick<ShownPlayer, 'name' | 'look'> => run?.players?.[seat] ?? { name: nameless }),
  );
}
