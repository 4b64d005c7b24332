// The tower's measurements. Its right side is at x = 0 and its back wall at z = 0.
import type { CameraAngle } from '../../stage/camera-angle.ts';

export const ANGLE: CameraAngle = { yaw: 0.5, pitch: 0.31 };
/** People look up at the games' higher camera. Here their heads are tipped forward by this much. */
export const CHIN_DOWN = 0.24;
export const STOREY_HEIGHT = 3.1;
export const SLAB = 0.28;

export interface Storey {
  readonly width: number;
  readonly depth: number;
  /** The height of its floor. */
  readonly y: number;
}

/** Counted from 0. The tower steps back as it rises, so that every room shows. */
export function storeyAt(floor: number): Storey {
  return { width: 12.4 - floor * 0.65, depth: 3.9 - floor * 0.26, y: floor * STOREY_HEIGHT };
}
