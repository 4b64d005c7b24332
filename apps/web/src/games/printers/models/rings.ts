// What people stand on. Round and light is a player, and spiked and dark is an enemy, whatever colours the eye can see.
import { star } from '../../../office/effects.ts';
import { LYING } from '../../../office/floor-marks.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PALETTE } from '../../../stage/palette.ts';

/** The violet of what enemies wear and stand on. The palette's own is as light as the player's blue. */
export const DEEP_VIOLET = '#551494';

export function playerRing(kit: Kit, colour: string): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.disc(0.78, PALETTE.white, { opacity: 0.9 });
    kit.ring(0.78, 1, colour);
  });
}

export function enemyRing(kit: Kit): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.polygon(star(10, 0.68, 1), DEEP_VIOLET);
    kit.disc(0.56, '#8444bc');
  });
}
