import { Matrix4, Vector2, Vector3 } from 'three';
import { approach, cos, sin, type Vec3 } from './maths.ts';

/** Where the camera stands, in radians. */
export interface CameraAngle {
  readonly yaw: number;
  readonly pitch: number;
  /** From high up a person is all hat, so actors can be drawn as they look from this much lower. */
  readonly lean?: number;
}

/** Less than this is under a pixel, at the far end of a floor. */
const UNSEEN_TURN = 0.001;

/** The unit vector from the scene towards the camera. */
export function towards({ yaw, pitch }: CameraAngle): Vector3 {
  return new Vector3(sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch));
}

/** A point of the scene in camera space, where y is up. */
export function seenFrom({ yaw, pitch }: CameraAngle, [x, y, z]: Vec3): Vector2 {
  return new Vector2(x * cos(yaw) - z * sin(yaw), y * cos(pitch) - (x * sin(yaw) + z * cos(yaw)) * sin(pitch));
}

/** How many times its own height an actor is drawn. */
export function statureOf({ pitch, lean = 0 }: CameraAngle): number {
  return cos(pitch - lean) / cos(pitch);
}

/**
 * What gives an actor its lean. It is made taller and thinner, which from this angle is the same picture as tipping
 * it back, but keeps its feet on the floor and its head out of the wall.
 */
export function stanceOf(angle: CameraAngle): Matrix4 {
  const { yaw, pitch, lean = 0 } = angle;
  return new Matrix4()
    .makeRotationY(yaw)
    .scale(new Vector3(1, statureOf(angle), sin(pitch - lean) / sin(pitch)))
    .multiply(new Matrix4().makeRotationY(-yaw));
}

/** Eases from one angle to another, and arrives. */
export function swing(from: CameraAngle, to: CameraAngle, rate: number, elapsed: number): CameraAngle {
  const eased = (key: keyof CameraAngle): number => approach(from[key] ?? 0, to[key] ?? 0, rate, elapsed);
  const [yaw, pitch] = [eased('yaw'), eased('pitch')];
  return Math.hypot(to.yaw - yaw, to.pitch - pitch) < UNSEEN_TURN ? to : { yaw, pitch, lean: eased('lean') };
}
