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
