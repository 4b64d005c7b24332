import { expect, test, vi } from 'vitest';
import { actorMaterial, decalMaterial } from './materials.ts';
import { FLOATS_PER_PART, PARTS_PER_ROW, PoseTexture } from './pose-texture.ts';

test('reserved places never overlap, and the texture is made anew only when it must grow', () => {
  const poses = new PoseTexture();
  expect(poses.reserve(3)).toBe(0);
  const freed = vi.fn();
  poses.texture.addEventListener('dispose', freed);
  expect(poses.reserve(PARTS_PER_ROW - 3)).toBe(3);
  expect(freed).not.toHaveBeenCalled();
  expect(poses.reserve(1)).toBe(PARTS_PER_ROW);
  expect(freed).toHaveBeenCalledOnce();
  expect(poses.texture.image.data).toBe(poses.texels);
  expect(poses.texels).toHaveLength(2 * PARTS_PER_ROW * FLOATS_PER_PART);
});

test('a material is shared within a pose texture, and not between pose textures', () => {
  const poses = new PoseTexture();
  expect(poses.share(actorMaterial)).toBe(poses.share(actorMaterial));
  expect(poses.share(actorMaterial)).not.toBe(poses.share(decalMaterial));
  expect(poses.share(actorMaterial)).not.toBe(new PoseTexture().share(actorMaterial));
});

test('only the rows that have changed since they were last uploaded are sent, until the texture grows or is lost', () => {
  const poses = new PoseTexture();
  const pose = new Float32Array(FLOATS_PER_PART).fill(0.1);
  /** Each call's first row, its count of rows, and the row that its data starts at. */
  function draw() {
    const texSubImage2D = vi.fn();
    poses.requestUpload({ texSubImage2D });
    poses.texture.onUpdate(poses.texture);
    return texSubImage2D.mock.calls.map((call) => [call[3], call[5], call[9] / (PARTS_PER_ROW * FLOATS_PER_PART)]);
  }
  poses.reserve(5 * PARTS_PER_ROW);
  expect(draw()).toEqual([[0, 5, 0]]);
  for (const row of [1, 2, 4]) poses.write(row * PARTS_PER_ROW + 7, pose);
  expect(draw()).toEqual([
    [1, 2, 1],
    [4, 1, 4],
  ]);
  poses.write(PARTS_PER_ROW + 7, pose);
  expect(draw()).toEqual([]);
  poses.write(PARTS_PER_ROW + 7, pose.with(FLOATS_PER_PART - 1, 1));
  expect(draw()).toEqual([[1, 1, 1]]);
  poses.markAllChanged();
  expect(draw()).toEqual([[0, 5, 0]]);
  poses.reserve(1);
  expect(draw()).toEqual([[0, 6, 0]]);
});
