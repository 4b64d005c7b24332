import { expect, test } from 'vitest';
import { HeldKeys } from './held-keys.ts';

test('pitfall: a tap shorter than one step counts, once', () => {
  const keys = new HeldKeys();
  keys.press('ArrowUp');
  keys.release('ArrowUp');
  expect([keys.poll().y, keys.poll().y]).toEqual([-1, 0]);
});

test('a key that was held stops on the step that it is released', () => {
  const keys = new HeldKeys();
  keys.press('KeyD');
  keys.poll();
  keys.release('KeyD');
  expect(keys.poll()).toEqual({ x: 0, y: 0 });
});

test('pitfall: of Left and Right the later wins, even while the earlier one repeats', () => {
  const keys = new HeldKeys();
  for (const code of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowLeft']) keys.press(code);
  expect(keys.poll()).toEqual({ x: 1, y: 1 });
  keys.release('ArrowRight');
  expect(keys.poll()).toEqual({ x: -1, y: 1 });
});

test('two keys for one direction hold it until both are released', () => {
  const keys = new HeldKeys();
  keys.press('ArrowLeft');
  keys.press('KeyA');
  keys.poll();
  keys.release('ArrowLeft');
  expect(keys.poll().x).toBe(-1);
});
