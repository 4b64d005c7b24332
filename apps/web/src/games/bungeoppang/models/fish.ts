import type { Material, Texture } from 'three';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, PlaneGeometry } from 'three';
import { star } from '../../../office/effects.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Patch } from '../../../stage/materials.ts';
import { after, atStart, customMaterial } from '../../../stage/materials.ts';
import type { Vec2, Vec3 } from '../../../stage/maths.ts';
import { clamp, PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { FishRelief } from './fish-relief.ts';
import { drawFishRelief, SHEET } from './fish-relief.ts';

/** How baked a fish looks. It is set as its instance's `opacity`, and values between these blend. */
export const BAKE = { iron: 0, batter: 1, pale: 2, golden: 3, dark: 4, burnt: 5 } as const;

/** As an instance's `tint`, each leaves only that side of a jagged tear. */
export const HALF = { head: [1, 0, 1], tail: [0, 1, 1] } as const satisfies Record<string, Vec3>;

/** For each bake, the colours from the grooves to the ridges, and how deep the pattern looks. */
const CRUSTS = [
  { colours: ['#a5a2c2', '#5c5980', '#3a3852', '#2f2d44', '#45425f'], emboss: -1 },
  { colours: ['#edc57e', '#ffeab0', '#fff0bf', '#fff2c4', '#fff5cc'], emboss: 0.06 },
  { colours: ['#fff1c6', '#fbe4aa', '#f8dc98', '#f7d183', '#efb85c'], emboss: 0.6 },
  { colours: ['#ffdf9e', '#ffc96a', '#f7a53c', '#dd7a24', '#b85618'], emboss: 1 },
  { colours: ['#eab468', '#cf8638', '#a85a22', '#7d3c16', '#58280f'], emboss: 1 },
  { colours: ['#96602f', '#653a1d', '#47281a', '#2f1c16', '#241613'], emboss: 1 },
] as const;

const SIZE: Vec2 = [1.86, 1.3];
const RISE = 0.34;
export const FISH_EYE: Vec3 = [-0.558, 0.29, -0.108];

/** A fish lying flat, nose to the left, and the material that bakes it. */
export function createFish(): { model(kit: Kit): void; material(poses: Texture): Material } {
  const relief = drawFishRelief();
  return {
    model(kit) {
      const side = new PlaneGeometry(...SIZE, 24, 17).rotateX(-PI / 2);
      const [position, uv] = [side.getAttribute('position'), side.getAttribute('uv')];
      for (const point of range(position.count)) {
        position.setY(
          point,
          RISE * relief.thickness(uv.getX(point) * (SHEET.width - 1), (1 - uv.getY(point)) * (SHEET.height - 1)),
        );
      }
      for (const up of SIDES) kit.shape(side, PALETTE.white, { scale: [1, up, 1], glow: true });
    },
    material: (poses) => customMaterial(poses, 'fish', bake(crustTexture(relief), coloursTexture())),
  };
}

/** The rays that shine from under a golden bread. */
export function sunburst(kit: Kit): void {
  kit.group({ pitch: -PI / 2, glow: true }, () => {
    kit.polygon(star(14, 0.92, 1.14), '#ffe14a');
    kit.disc(0.84, '#fffbe0', { at: [0, 0, 0.004] });
  });
}

function bake(crust: Texture, colours: Texture): Patch {
  return (shader) => {
    Object.assign(shader.uniforms, { crust: { value: crust }, colours: { value: colours } });
    shader.vertexShader = atStart(
      shader.vertexShader,
      'varying vec2 vSheet;',
      `vSheet = position.xz / vec2(${SIZE.join()}) + .5;`,
    );
    shader.fragmentShader = after(
      atStart(shader.fragmentShader, 'varying vec2 vSheet; uniform sampler2D crust, colours;', ''),
      'color_fragment',
      `vec4 here = texture(crust, vSheet);
      float tear = vSheet.x - .42 - abs(fract(vSheet.y * 4.5) - .5) * .2;
      if (here.a < .5 || (tear < 0. ? vColor.r : vColor.g) < .5) discard;
      vec4 baked = texture(colours, vec2(.1 + here.r * .8, (vColor.a + .5) / ${CRUSTS.length}.));
      float slope = (here.g - .5) * (baked.a * 2. - 1.) * 1.8;
      vec3 colour = slope < 0. ? baked.rgb * pow(vec3(1. + slope), vec3(.6, 1.15, 1.7)) : baked.rgb * (1. + slope * .5);
      colour += max(0., slope - .1) * here.b * min(.7, baked.r * baked.r);
      colour *= mix(vec3(1.), vec3(.72, .48, .3), smoothstep(.8, .62, here.a) * min(1., vColor.a * .4));
      diffuseColor = sRGBTransferEOTF(vec4(colour, 1.));`,
    );
  };
}

/** Red is how soon a point toasts, green how it slopes to the light, blue how thick it is, and alpha the outline. */
function crustTexture({ outline, inside, thickness, pattern }: FishRelief): Texture {
  const { width, height } = SHEET;
  const texels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const mottle = sin(x * 0.071 + sin(y * 0.05) * 2) * sin(y * 0.083 + sin(x * 0.04) * 2);
      const slope =
        (pattern(x + 2, y + 3) - pattern(x - 2, y - 3)) * 0.4 + (inside(x + 2, y + 3) - inside(x - 2, y - 3)) * 0.55;
      texels[at++] = 255 * (pattern(x, y) * 0.42 + thickness(x, y) * 0.36 + inside(x, y) * (0.08 + mottle * 0.08));
      texels[at++] = 255 * (0.5 + clamp(slope, -0.5, 0.5));
      texels[at++] = 255 * thickness(x, y);
      texels[at++] = 255 * outline(x, y);
    }
  }
  return Object.assign(smooth(texels, width, height), { generateMipmaps: true, minFilter: LinearMipmapLinearFilter });
}

function coloursTexture(): Texture {
  const texels = CRUSTS.flatMap(({ colours, emboss }) =>
    colours.flatMap((colour) => [
      ...[1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)),
      127.5 * (emboss + 1),
    ]),
  );
  return smooth(Uint8ClampedArray.from(texels), CRUSTS[0].colours.length, CRUSTS.length);
}

function smooth(texels: Uint8ClampedArray, width: number, height: number): Texture {
  const texture = new DataTexture(new Uint8Array(texels.buffer), width, height);
  return Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true });
}
