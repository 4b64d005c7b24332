// Players steer by the screen, and the rules' inputs are the same from every angle. This turns one into the other.
import { DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/printers';
import { type Axis, type Direction, turned } from '../../input/direction.ts';
import type { Seat } from '../../input/seat.ts';
import type { CameraAngle } from '../../stage/camera-angle.ts';
import { PI } from '../../stage/maths.ts';
import { ISOMETRIC } from './camera.ts';

/** The input that walks the way that a seat is pushing. */
export function steer(seat: Seat, { yaw }: CameraAngle): number {
  const gridSlant = Math.min(yaw, PI / 2 - yaw);
  return bitsOf(turned(seat.poll(gridSlant), ISOMETRIC.yaw - yaw));
}

/** The arrow keys that would give an input. */
export function keysOf(input: number, { yaw }: CameraAngle): number {
  const axis = (less: number, more: number): Axis => (input & less ? -1 : input & more ? 1 : 0);
  return bitsOf(turned({ x: axis(LEFT, RIGHT), y: axis(UP, DOWN) }, yaw - ISOMETRIC.yaw));
}

function bitsOf({ x, y }: Direction): number {
  return (x < 0 ? LEFT : x > 0 ? RIGHT : 0) | (y < 0 ? UP : y > 0 ? DOWN : 0);
}
