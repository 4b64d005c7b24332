import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { Controls, SessionView } from '../../play/game-client.ts';
import { createStepControls } from '../../play/input/step-controls.ts';
import { above, MOVE_LOOKS } from './moves.ts';

/** In tiles from the player's. A tap a little beyond the neighbouring tile still means that tile. */
const TAP_REACH = { least: 0.5, most: 1.75, sideways: 0.7 } as const;

export function createControls(session: SessionView<RoguelikeState, RoguelikeEvent>): Controls {
  function step(x: number, y: number): void {
    const look = MOVE_LOOKS.find(({ dx, dz }) => dx === x && dz === y);
    if (look) session.press(look.move);
  }

  return createStepControls({
    onDirection: ({ x, y }) => step(x, y),
    onTap(pageX, pageY) {
      const { rules, player } = session.watchState();
      const tapped = session.diorama.toFloor(pageX, pageY);
      const [x, , z] = above(rules, player);
      const [dx, dz] = [tapped.x - x, tapped.z - z];
      const [ahead, sideways] = [Math.max(Math.abs(dx), Math.abs(dz)), Math.min(Math.abs(dx), Math.abs(dz))];
      if (ahead < TAP_REACH.least || ahead > TAP_REACH.most || sideways > TAP_REACH.sideways) return;
      if (Math.abs(dx) > Math.abs(dz)) step(Math.sign(dx), 0);
      else step(0, Math.sign(dz));
    },
  });
}
