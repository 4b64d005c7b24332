import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { InstancedModel } from './instanced-model.ts';
import { FLOATS_PER_PART, PARTS_PER_ROW, PoseTexture } from './pose-texture.ts';

const crate = (kit) => kit.box([1, 1, 1], '#ffffff');

/** Where along x the shader would draw each instance. */
function drawnAt(model, poses) {
  const { geometry } = model.object.children[0];
  const firstParts = [...geometry.getAttribute('firstPart').array].slice(0, geometry.instanceCount);
  return firstParts.map((part) => poses.texels[part * FLOATS_PER_PART + 3]);
}

test('more instances than there was room for are all drawn, and other models keep their poses', () => {
  const poses = new PoseTexture();
  const [few, many] = [0, 1].map(() => new InstancedModel(poses, crate, { role: 'actor' }));
  const places = Array.from({ length: 3 * PARTS_PER_ROW }, (_, index) => index);
  few.add().root.position.x = -7;
  for (const x of places) many.add().root.position.x = x;
  few.commit(false);
  many.commit(false);
  expect([drawnAt(few, poses), drawnAt(many, poses)]).toEqual([[-7], places]);
});

test('more than a graphics card must be able to hold is an error', () => {
  expect(() => new InstancedModel(new PoseTexture(), crate, { role: 'actor', capacity: 200_000 })).toThrow(
    'A scene can draw 131072 parts, and this one needs 200000.',
  );
});

test('a ray hits each part where it is posed, and neither a hidden part nor a hidden instance', () => {
  const crateWithLid = (kit) => {
    crate(kit);
    kit.part('lid', [0, 1, 0], () => kit.box([1, 0.5, 1], '#ffffff', { at: [0, 1, 0] }));
  };
  const model = new InstancedModel(new PoseTexture(), crateWithLid, { role: 'actor' });
  const instance = model.add();
  const hitsAt = (height) => model.hitsOf(new Ray(new Vector3(5.1, height, 9), new Vector3(0, 0, -1)));
  instance.root.position.x = 5;
  instance.joint('lid').position.y = 2;
  expect([0.4, 1.2, 3.2].map((height) => hitsAt(height).length)).toEqual([1, 0, 1]);
  expect(hitsAt(3.2)).toEqual([{ distance: expect.closeTo(8.5), position: new Vector3(5, 0, 0) }]);

  instance.joint('lid').visible = false;
  expect([0.4, 3.2].map((height) => hitsAt(height).length)).toEqual([1, 0]);
  instance.root.visible = false;
  expect(hitsAt(0.4)).toEqual([]);
});
