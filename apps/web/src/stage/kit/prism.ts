import { BufferGeometry, Float32BufferAttribute } from 'three';
import { cos, PI, range, sin, TAU } from '../maths.ts';

/** A point on a prism's outline, seen from above: the centre of its corner, and the direction that it faces. */
type OutlinePoint = readonly [x: number, z: number, angle: number];

export function roundedBox(
  width: number,
  height: number,
  depth: number,
  bevel: number,
  corner: number,
): BufferGeometry {
  const bevelSteps = bevel > 0.065 ? 2 : 1;
  const cornerSteps = corner > 0.14 ? 4 : corner > 0.08 ? 2 : bevelSteps;
  const quadrants = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ] as const;
  const outline = quadrants.flatMap(([x, z], quadrant) =>
    range(cornerSteps + 1).map(
      (step): OutlinePoint => [
        x * (width / 2 - corner),
        z * (depth / 2 - corner),
        ((quadrant + step / cornerSteps) * PI) / 2,
      ],
    ),
  );
  return prism(outline, corner, height, bevel, bevelSteps, 1);
}

export function roundedCylinder(
  radius: number,
  topRadius: number,
  height: number,
  bevel: number,
  sides: number,
): BufferGeometry {
  const outline = range(sides).map((side): OutlinePoint => [0, 0, (side / sides) * TAU]);
  return prism(outline, radius, height, bevel, 1, topRadius / radius);
}

/** Flat faces keep flat normals, so even a bevel of one step catches the light like a soft edge. */
function prism(
  outline: readonly OutlinePoint[],
  corner: number,
  height: number,
  bevel: number,
  bevelSteps: number,
  taper: number,
): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const rings = 2 * bevelSteps + 2;
  for (const ring of range(rings)) {
    const isTop = ring > bevelSteps;
    const tilt = (((ring - bevelSteps - (isTop ? 1 : 0)) / bevelSteps) * PI) / 2;
    const scale = isTop ? taper : 1;
    const reach = corner - bevel + bevel * cos(tilt);
    const y = (isTop ? height - bevel : bevel) + bevel * sin(tilt);
    for (const [x, z, angle] of outline) {
      positions.push((x + cos(angle) * reach) * scale, y, (z + sin(angle) * reach) * scale);
      normals.push(cos(angle) * cos(tilt), sin(tilt), sin(angle) * cos(tilt));
    }
  }

  const count = outline.length;
  const indices: number[] = [];
  for (const vertex of range((rings - 1) * count)) {
    const next = vertex % count === count - 1 ? vertex + 1 - count : vertex + 1;
    indices.push(vertex, vertex + count, next, next, vertex + count, next + count);
  }
  const lid = (rings - 1) * count;
  for (let point = 1; point < count - 1; point++) indices.push(0, point, point + 1, lid, lid + point + 1, lid + point);

  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setIndex(indices);
}
