// The angles that a floor is seen from.
import type { Floor } from '@out-of-order/games/printers';
import type { CameraAngle } from '../../stage/camera-angle.ts';
import { PI } from '../../stage/maths.ts';

const DEGREE = PI / 180;

/** All three axes shrink alike. The rules name their inputs as they look from here. */
export const ISOMETRIC: CameraAngle = { yaw: PI / 4, pitch: Math.atan(Math.SQRT1_2) };

/** Either way from isometric. It stops just short of square on, so that things still show a side. */
const UPRIGHT_TURN = 39 * DEGREE;

/** For an upright screen: from high up, with the floor's longer side running up the picture. */
export function uprightAngleOf({ columns, rows }: Pick<Floor, 'columns' | 'rows'>): CameraAngle {
  return { yaw: ISOMETRIC.yaw + (columns >= rows ? 1 : -1) * UPRIGHT_TURN, pitch: 58 * DEGREE, lean: 19 * DEGREE };
}

/** How far a yaw is from isometric: 1 at the upright angle that faces the left wall, and -1 at the other. */
export function turnOf(yaw: number): number {
  return (yaw - ISOMETRIC.yaw) / UPRIGHT_TURN;
}
