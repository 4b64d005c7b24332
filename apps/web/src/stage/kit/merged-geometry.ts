import { BufferGeometry, Color, Float32BufferAttribute, Matrix3, type Matrix4, Vector3 } from 'three';
import { PALETTE } from '../palette.ts';

/** How a shape is coloured. The default is lit, with violet shade baked in at its foot. */
export interface Finish {
  /** The width of an ink outline. Only things that matter in play have one. */
  readonly ink?: number;
  /** Ignores the lights. */
  readonly glow?: boolean;
  /** No baked shade. */
  readonly even?: boolean;
  /** A second colour, at the bottom of the shape. */
  readonly foot?: string;
  /** For decals only. A function is given each vertex of the shape, before it is placed. */
  readonly opacity?: number | ((x: number, y: number) => number);
}

/** The second number of a vertex's `tag` attribute. The first is its part. */
export const SURFACE = { lit: 0, glow: 1, ink: 2 } as const;

const SHADE = new Color(PALETTE.shade).lerp(new Color(PALETTE.white), 0.16);
const INK = new Color(PALETTE.ink);
const FOOT_SHADE = 0.26;
const GROUND_SHADE = 0.28;
const GROUND_SHADE_HEIGHT = 0.4;

interface Vertex {
  readonly position: Vector3;
  readonly normal: Vector3;
  readonly opacity: number;
}

/** Many shapes in one buffer, so that they take one draw call. */
export class MergedGeometry {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];
  readonly #tags: number[] = [];
  readonly #indices: number[] = [];
  readonly #inkIndices: number[] = [];

  /** The indices before the outlines, which are all that a shadow needs. */
  get solidCount(): number {
    return this.#indices.length;
  }

  add(shape: BufferGeometry, placement: Matrix4, colour: string, finish: Finish, part: number): void {
    const vertices = placeVertices(shape, placement, finish);
    const indices = shape.index ? Array.from(shape.index.array) : vertices.map((_, index) => index);
    const heights = vertices.map(({ position }) => position.y);
    const bottom = Math.min(...heights);
    const height = Math.max(...heights) - bottom;
    const [top, foot, tone, shaded] = [new Color(colour), new Color(finish.foot ?? colour), new Color(), new Color()];

    const first = this.#positions.length / 3;
    for (const vertex of vertices) {
      const { y } = vertex.position;
      const down = height > 0.02 ? 1 - (y - bottom) / height : 0;
      tone.lerpColors(top, foot, down);
      if (!finish.glow && !finish.even) {
        const nearGround = y < -0.02 ? 0 : Math.max(0, 1 - y / GROUND_SHADE_HEIGHT);
        tone.lerp(shaded.copy(tone).multiply(SHADE), down * FOOT_SHADE + nearGround * GROUND_SHADE);
      }
      this.#push(vertex, tone, part, finish.glow ? SURFACE.glow : SURFACE.lit);
    }
    for (const index of indices) this.#indices.push(first + index);
    if (finish.ink) this.#addOutline(vertices, indices, finish.ink, part);
  }

  build(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.#normals, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colours, 4))
      .setAttribute('tag', new Float32BufferAttribute(this.#tags, 2))
      .setIndex(this.#indices.concat(this.#inkIndices));
  }

  /** An inside-out copy, a little fatter. Vertices in one place are welded, so that it has no cracks at edges. */
  #addOutline(vertices: readonly Vertex[], indices: readonly number[], width: number, part: number): void {
    const welded = new Map<string, Vertex & { index: number }>();
    const first = this.#positions.length / 3;
    const weldedIndices = vertices.map(({ position, normal }) => {
      const key = `${Math.round(position.x * 2000)} ${Math.round(position.y * 2000)} ${Math.round(position.z * 2000)}`;
      const shared = welded.get(key) ?? { position, normal: new Vector3(), opacity: 1, index: first + welded.size };
      welded.set(key, shared);
      shared.normal.add(normal);
      return shared.index;
    });
    for (const vertex of welded.values()) {
      vertex.position.addScaledVector(vertex.normal.normalize(), width);
      this.#push(vertex, INK, part, SURFACE.ink);
    }
    for (const index of indices.toReversed()) this.#inkIndices.push(weldedIndices[index] ?? first);
  }

  #push({ position, normal, opacity }: Vertex, colour: Color, part: number, surface: number): void {
    this.#positions.push(position.x, position.y, position.z);
    this.#normals.push(normal.x, normal.y, normal.z);
    this.#colours.push(colour.r, colour.g, colour.b, opacity);
    this.#tags.push(part, surface);
  }
}

function placeVertices(shape: BufferGeometry, placement: Matrix4, { opacity = 1 }: Finish): Vertex[] {
  const positions = shape.getAttribute('position');
  const normals = shape.getAttribute('normal');
  const turn = new Matrix3().getNormalMatrix(placement);
  return Array.from({ length: positions.count }, (_, index) => ({
    position: new Vector3().fromBufferAttribute(positions, index).applyMatrix4(placement),
    normal: new Vector3().fromBufferAttribute(normals, index).applyNormalMatrix(turn),
    opacity: typeof opacity === 'number' ? opacity : opacity(positions.getX(index), positions.getY(index)),
  }));
}
