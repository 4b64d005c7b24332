import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CircleGeometry,
  Euler,
  ExtrudeGeometry,
  LatheGeometry,
  Matrix4,
  PlaneGeometry,
  Quaternion,
  RingGeometry,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { PI, TAU, type Vec2, type Vec3 } from '../maths.ts';
import { type Finish, MergedGeometry } from './merged-geometry.ts';
import { roundedBox, roundedCylinder } from './prism.ts';

/** Turns are in radians, applied as yaw, then pitch, then roll. */
export interface Pose {
  readonly at?: Vec3;
  readonly yaw?: number;
  readonly pitch?: number;
  readonly roll?: number;
  readonly scale?: number | Vec3;
}

export type ShapeOptions = Pose & Finish;

export interface PartPlan {
  readonly name: string;
  /** An index into the same list. Parents come first, and the root's is -1. */
  readonly parent: number;
  readonly pivot: Vector3;
}

const UP = new Vector3(0, 1, 0);
const toVectors = (points: readonly Vec2[]): Vector2[] => points.map(([x, y]) => new Vector2(x, y));

/**
 * Builds a model from soft-edged shapes. One unit is one floor tile, and fronts face +z.
 * Boxes and cylinders stand on their position; other shapes are centred on it.
 */
export class Kit<Part extends string = never> {
  readonly merged = new MergedGeometry();
  readonly parts: PartPlan[] = [{ name: 'root', parent: -1, pivot: new Vector3() }];
  /** Multiplies the sides of round shapes, for a model that is seen close up. */
  detail = 1;
  #placement = new Matrix4();
  #finish: Finish = {};
  #part = 0;

  /** Everything that `build` adds is moved by the pose, and takes the finish unless it has its own. */
  group(options: ShapeOptions, build: () => void): void {
    const [placement, finish] = [this.#placement, this.#finish];
    this.#placement = this.placementOf(options);
    this.#finish = { ...finish, ...options };
    build();
    this.#placement = placement;
    this.#finish = finish;
  }

  /** Everything that `build` adds can be animated as one piece, which turns about `pivot`. */
  part(name: Part, pivot: Vec3, build: () => void): void {
    const parent = this.#part;
    this.#part = this.parts.push({ name, parent, pivot: new Vector3(...pivot).applyMatrix4(this.#placement) }) - 1;
    build();
    this.#part = parent;
  }

  /** `corner` is the rounding seen from above. */
  box(
    [width, height, depth]: Vec3,
    colour: string,
    options: ShapeOptions & { bevel?: number; corner?: number } = {},
  ): void {
    const bevel = Math.min(options.bevel ?? 0.04, width / 2, height / 2, depth / 2);
    const corner = Math.min(Math.max(options.corner ?? 0, bevel), width / 2, depth / 2);
    const isTooFineToSee = corner < 0.026;
    const shape = isTooFineToSee
      ? new BoxGeometry(width, height, depth).translate(0, height / 2, 0)
      : roundedBox(width, height, depth, bevel, corner);
    this.shape(shape, colour, options);
  }

  cylinder(
    radius: number,
    height: number,
    colour: string,
    options: ShapeOptions & { top?: number; sides?: number } = {},
  ): void {
    const sides = this.#refine(options.sides ?? (radius > 0.25 ? 16 : radius > 0.06 ? 10 : 6));
    this.shape(
      roundedCylinder(radius, options.top ?? radius, height, Math.min(0.025, height / 2, radius / 2), sides),
      colour,
      options,
    );
  }

  /** `cut` is how far down from the top the ball goes: half of pi gives a dome. */
  ball(radius: number, colour: string, options: ShapeOptions & { cut?: number; sides?: number } = {}): void {
    const sides = this.#refine(options.sides ?? (radius > 0.3 ? 14 : radius > 0.13 ? 9 : 7));
    const cut = options.cut ?? PI;
    this.shape(
      new SphereGeometry(radius, sides, Math.ceil((sides * 0.65 * cut) / PI), 0, TAU, 0, cut),
      colour,
      options,
    );
  }

  hoop(
    radius: number,
    thickness: number,
    colour: string,
    options: ShapeOptions & { arc?: number; sides?: number } = {},
  ): void {
    this.shape(
      new TorusGeometry(radius, thickness, this.#refine(4), this.#refine(options.sides ?? 10), options.arc ?? TAU),
      colour,
      options,
    );
  }

  /** A profile of radius and height, turned about the vertical. */
  lathe(profile: readonly Vec2[], colour: string, options: ShapeOptions & { sides?: number } = {}): void {
    this.shape(new LatheGeometry(toVectors(profile), this.#refine(options.sides ?? 8)), colour, options);
  }

  limb(from: Vec3, to: Vec3, radius: number, colour: string, finish: Finish = {}): void {
    const start = new Vector3(...from);
    const span = new Vector3(...to).sub(start);
    const capsule = new CapsuleGeometry(radius, span.length(), radius > 0.05 ? 2 : 1, radius > 0.05 ? 6 : 4);
    capsule.applyQuaternion(new Quaternion().setFromUnitVectors(UP, span.clone().normalize()));
    this.shape(capsule, colour, { ...finish, at: start.addScaledVector(span, 0.5).toArray() });
  }

  /** An outline given thickness. */
  slab(outline: readonly Vec2[], depth: number, colour: string, options: ShapeOptions & { bevel?: number } = {}): void {
    const bevel = options.bevel ?? 0.02;
    const shape = new ExtrudeGeometry(new Shape(toVectors(outline)), {
      depth,
      bevelSize: bevel,
      bevelThickness: bevel,
      bevelSegments: 1,
    });
    this.shape(shape.translate(0, 0, -depth / 2), colour, options);
  }

  // The rest are flat, and face +z.

  panel([width, height]: Vec2, colour: string, options: ShapeOptions = {}): void {
    this.shape(new PlaneGeometry(width, height), colour, options);
  }

  polygon(outline: readonly Vec2[], colour: string, options: ShapeOptions = {}): void {
    this.shape(new ShapeGeometry(new Shape(toVectors(outline))), colour, options);
  }

  disc(radius: number, colour: string, options: ShapeOptions & { arc?: number } = {}): void {
    this.shape(
      new CircleGeometry(radius, this.#refine(radius > 0.25 ? 28 : radius > 0.05 ? 12 : 7), 0, options.arc ?? TAU),
      colour,
      options,
    );
  }

  ring(inner: number, outer: number, colour: string, options: ShapeOptions & { arc?: number } = {}): void {
    const arc = options.arc ?? TAU;
    this.shape(
      new RingGeometry(inner, outer, Math.max(5, Math.ceil(arc * (outer > 0.25 ? 6 : 2))), 1, 0, arc),
      colour,
      options,
    );
  }

  /** A line with round ends and joins. */
  stroke(points: readonly Vec2[], width: number, colour: string, options: ShapeOptions = {}): void {
    this.group(options, () => {
      points.forEach(([x, y], index) => {
        this.disc(width / 2, colour, { at: [x, y, 0] });
        const next = points[index + 1];
        if (!next) return;
        const [dx, dy] = [next[0] - x, next[1] - y];
        this.panel([Math.hypot(dx, dy), width], colour, { at: [x + dx / 2, y + dy / 2, 0], roll: Math.atan2(dy, dx) });
      });
    });
  }

  shape(geometry: BufferGeometry, colour: string, options: ShapeOptions = {}): void {
    this.merged.add(geometry, this.placementOf(options), colour, { ...this.#finish, ...options }, this.#part);
  }

  #refine(sides: number): number {
    return Math.round(sides * this.detail);
  }

  protected placementOf({ at = [0, 0, 0], yaw = 0, pitch = 0, roll = 0, scale = 1 }: Pose): Matrix4 {
    const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
    const turn = new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));
    return new Matrix4().compose(new Vector3(...at), turn, size).premultiply(this.#placement);
  }
}
