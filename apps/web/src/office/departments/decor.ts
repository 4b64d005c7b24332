// What makes a floor a place. A decor dresses any outline, by day or by night, and knows nothing of any game.
// One unit is a tile: x runs along the plan's rows, and z down its columns.
import type { Hour } from '@out-of-order/engine';
import type { Backdrop, Lights } from '../../stage/diorama.ts';
import type { Kit } from '../../stage/kit/kit.ts';
import type { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import type { Vec2 } from '../../stage/maths.ts';
import type { Painter } from '../../stage/paint.ts';
import type { Rectangle } from '../../stage/painted-floor.ts';
import type { Atmosphere } from '../atmosphere.ts';
import type { TowerFace } from '../tower.ts';
import type { Edge, Plan } from './outline.ts';

/** The floor that is to be dressed. */
export interface Site {
  readonly plan: Plan;
  /** Of the rectangle that holds the outline. */
  readonly size: Vec2;
  readonly isNight: boolean;
  /** The level, on a floor that is one. */
  readonly hour: Hour | undefined;
  /** The tile in front of the lift, if there is one. */
  readonly door: { readonly column: number; readonly row: number } | undefined;
}

export interface Wall extends Edge {
  readonly side: 'back' | 'left';
  /** The stretch that the lift takes up. The room draws its doors. */
  readonly lift: Vec2 | undefined;
}

/** A block of tiles that are drawn with one symbol. */
export interface Piece {
  /** Where it is on the floor. */
  readonly area: Rectangle;
  readonly width: number;
  readonly depth: number;
  /** Counts the pieces of its kind in reading order, so that they can differ. */
  readonly index: number;
}

export interface Furniture {
  /** The most tiles that one piece covers, across and deep. Left out, it covers all that it can. */
  readonly largest?: Vec2;
  /** The origin is the middle of the piece. It must fill its tiles, so that what looks solid is solid. */
  build(kit: SceneryKit, piece: Piece, site: Site): void;
}

/** All that a room is built from. By night it is painted as by day, and then tinted with `moonlight`. */
export interface RoomLook {
  readonly lights: Lights;
  /** Left out, the page keeps its own sky. */
  backdrop?(site: Site): Backdrop;
  readonly moonlight?: string;

  /** In tiles, before the shade of what stands there. */
  paintFloor(painter: Painter, site: Site): void;
  /** After the shade and the moonlight, for sunbeams and lamplight. */
  paintLight?(painter: Painter, site: Site): void;

  /** With its fittings. It runs along +x from the origin, faces +z, and is `WALL_HEIGHT` tall. */
  wall(kit: SceneryKit, wall: Wall, site: Site): void;
  /** Stands in for a wall that would hide some of the floor. */
  lowWall(kit: SceneryKit, wall: Wall, site: Site): void;
  /** An edge that is open to the camera, and the building below it. The origin is the floor's. */
  face(kit: SceneryKit, face: TowerFace, site: Site): void;
  /** By symbol: `#` is a low partition, `1` to `9` are the decor's own, and `D`, `*` and `K` have usual ones. */
  readonly furniture: Readonly<Record<string, Furniture>>;

  /** What lies round the building. It casts no shadows. */
  surround?(kit: SceneryKit, site: Site): void;
  /** Anything else that stands still. Nothing here is solid in play, so keep it off free tiles. */
  dress?(kit: SceneryKit, site: Site): void;
  /** Called for each run. What it gives is called every frame, with the seconds since the last. */
  animate?(atmosphere: Atmosphere, site: Site): (elapsed: number) => void;
}

/** A department's look. */
export interface Decor extends RoomLook {
  backdrop(site: Site): Backdrop;
  /** What can block one tile of a grid. Each stands on the origin, is at most 0.9 wide and tall, and has no signs. */
  readonly obstacles: readonly [(kit: Kit) => void, ...((kit: Kit) => void)[]];
}
