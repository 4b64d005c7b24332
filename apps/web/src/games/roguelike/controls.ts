import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { columnOf, neighbour, rowOf } from '@out-of-order/games/roguelike';
import { onMoves, TAP } from '../../input/actions.ts';
import type { Controls, SessionView } from '../../play/game-client.ts';
import { above, MOVE_LOOKS } from './moves.ts';
import type { OutlookOf } from './outlook.ts';

/** In tiles, from the middle of the player's tile. Moves cannot be taken back, so a tap that might mean something else is ignored. */
const TAP_REACH = { least: 0.5, behindHerHead: 0.9, most: 1.6, sideways: 0.5 } as const;

export function createControls(session: SessionView<RoguelikeState, RoguelikeEvent>, outlookOf: OutlookOf): Controls {
  function step(x: number, y: number): void {
    const look = MOVE_LOOKS.find(({ dx, dz }) => dx === x && dz === y);
    if (look) session.press(look.move);
  }

  function tap(pageX: number, pageY: number): void {
    const state = session.watchState();
    const { rules, player } = state;
    const tapped = session.diorama.pick(pageX, pageY);
    // A perk can put an arrow further away than the next tile.
    const isTapped = (tile: number): boolean =>
      columnOf(rules, tile) === Math.floor(tapped.x) && rowOf(rules, tile) === Math.floor(tapped.z);
    const leap = outlookOf(state).signs.find(
      ({ tile, move }) => move && tile !== neighbour(rules, player, move) && isTapped(tile),
    );
    if (leap?.move) {
      session.press(leap.move);
      return;
    }
    const [x, , z] = above(rules, player);
    const [dx, dz] = [tapped.x - x, tapped.z - z];
    const [ahead, sideways] = [Math.max(Math.abs(dx), Math.abs(dz)), Math.min(Math.abs(dx), Math.abs(dz))];
    const least = -dz === ahead ? TAP_REACH.behindHerHead : TAP_REACH.least;
    if (ahead < least || ahead > TAP_REACH.most || sideways > TAP_REACH.sideways) return;
    if (Math.abs(dx) > Math.abs(dz)) step(Math.sign(dx), 0);
    else step(0, Math.sign(dz));
  }

  // A key that is held does not repeat, since moves cannot be taken back.
  return {
    handlers: [...onMoves({ run: ({ x, y }) => step(x, y) }), { action: TAP, run: ({ at }) => at && tap(at.x, at.y) }],
    touch: 'swipes',
  };
}
