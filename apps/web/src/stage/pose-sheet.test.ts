import { expect, test, vi } from 'vitest';
import { actorMaterial, decalMaterial } from './materials.ts';
import { FLOATS_PER_PART, PARTS_PER_ROW, PoseSheet } from './pose-sheet.ts';

test('reserved places never overlap, and the texture is made anew only when it must grow', () => {
  const sheet = new PoseSheet();
  expect(sheet.reserve(3)).toBe(0);
  const freed = vi.fn();
  sheet.texture.addEventListener('dispose', freed);
  expect(sheet.reserve(PARTS_PER_ROW - 3)).toBe(3);
  expect(freed).not.toHaveBeenCalled();
  expect(sheet.reserve(1)).toBe(PARTS_PER_ROW);
  expect(freed).toHaveBeenCalledOnce();
  expect(sheet.texture.image.data).toBe(sheet.texels);
  expect(sheet.texels).toHaveLength(2 * PARTS_PER_ROW * FLOATS_PER_PART);
});

test('a material is shared within a sheet, and not between sheets', () => {
  const sheet = new PoseSheet();
  expect(sheet.share(actorMaterial)).toBe(sheet.share(actorMaterial));
  expect(sheet.share(actorMaterial)).not.toBe(sheet.share(decalMaterial));
  expect(sheet.share(actorMaterial)).not.toBe(new PoseSheet().share(actorMaterial));
});
