import { expect, test } from 'vitest';
import { emptyFunctions, foldReads, namesIn, pruneScript } from '../../three-build/prune-script.ts';
import { pruneShader } from '../../three-build/prune-shader.ts';

const LIBRARY = `
  function describe(shape) { return shape.toJSON(); }
  class Sprite { constructor() { this.isSprite = true; } }
  export class Shape {
    constructor() { this.isShape = true; this.forget = function () {}; }
    area() { return this.isSprite ? new Sprite() : this.width() * 2; }
    width() { return this.isShape ? 3 : 0; }
    outline() { return this.isDashed ? 'dashed' : 'solid'; }
    toJSON() { return describe(this); }
  }`;

test('a pruned library keeps what its user can reach, and still works', async () => {
  const pruned = pruneScript(LIBRARY, namesIn(`const { area } = shape; shape['outline'](); shape.isDashed = true;`));
  const { Shape } = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(pruned)}`);
  const shape = Object.assign(new Shape(), { isDashed: true });
  expect([shape.area(), shape.outline()]).toEqual([6, 'dashed']);
  expect(pruned).not.toMatch(/toJSON|describe|forget/);
});

test('a branch for a class that is not there goes, with whatever only it used', () => {
  const pruned = pruneScript(
    'function glow() { light(); } export function draw(a) { if (a.isSprite) glow(); }',
    new Set(),
  );
  expect(pruned).not.toMatch(/isSprite|light/);
});

test('only reads are folded, and only the named functions are emptied', () => {
  const fog = (read: string): string | undefined => (read === 'scene.fog' ? 'null' : undefined);
  expect(foldReads('scene.fog = scene.fog ?? room.fog; scene.fog();', fog)).toBe(
    'scene.fog = null ?? room.fog; scene.fog();',
  );
  expect(emptyFunctions('function a() { b(); } function b() { a(); }', /^b$/)).toBe(
    'function a() { b(); } function b() {}',
  );
});

test.each([
  ['#ifdef FOG;a;#ifdef MAP;b;#else;c;#endif;#endif;d', 'd'],
  ['#if defined( MAP ) && ( FOG > 0 );a;#else;b;#endif', '#if 0;#else;b;#endif'],
  ['#ifdef MAP;a;#elif defined( FOG );b;#endif', '#ifdef MAP;a;#elif 0;#endif'],
])('a shader loses the branches that need an unset macro: %s', (before, after) => {
  expect(pruneShader(before.split(';'), /^FOG$/).join(';')).toBe(after);
});

test.each(['#ifndef FOG', '#if ! defined( FOG )', '#if defined( FOG ) || defined( MAP )', '#if !( MAP && FOG && UV )'])(
  'and keeps one that may be taken: %s',
  (condition) => {
    expect(pruneShader([condition, 'a', '#endif'], /^FOG$/)).toContain('a');
  },
);
