import { DEPARTMENTS } from '@out-of-order/engine';
import { actorMaterial, after, atStart } from '../../stage/materials.ts';
import type { PosedMaterial } from '../../stage/pose-texture.ts';
import { SLAB, STOREY_HEIGHT } from './storeys.ts';

/** A room's lamps come on in this many banks, starting at the lift. */
export const BANKS = 4;
const BANK_WIDTH = 3.2;

/**
 * Shows each storey as lit as its entry in `lights` says, from 0 to 1. What glows is spared. The dark is a moonlit blue
 * that keeps a little of each hue, since a plain tint turns warm colours to mud.
 */
export function litBy(lights: Float32Array): PosedMaterial {
  return (poses) => {
    const material = actorMaterial(poses);
    const patchActor = material.onBeforeCompile;
    material.customProgramCacheKey = () => 'tower';
    material.onBeforeCompile = (shader, renderer) => {
      patchActor(shader, renderer);
      shader.uniforms.lights = { value: lights };
      const place = 'varying vec3 vPlace;';
      shader.vertexShader = after(atStart(shader.vertexShader, place, ''), 'project_vertex', 'vPlace = transformed;');
      shader.fragmentShader = after(
        atStart(shader.fragmentShader, `${place} uniform float lights[${lights.length}];`, ''),
        'opaque_fragment',
        `int storey = clamp(int((vPlace.y + ${SLAB + 0.01}) / ${STOREY_HEIGHT}), 0, ${DEPARTMENTS.length - 1});
         float bank = clamp(floor(-vPlace.x / ${BANK_WIDTH}), 0., ${BANKS - 1}.);
         float lit = clamp(lights[storey] * ${BANKS}. - bank, vGlow, 1.);
         vec3 day = gl_FragColor.rgb;
         vec3 night = vec3(.008, .012, .06) + mix(vec3(dot(day, vec3(.3, .55, .15))), day, .6) * vec3(.14, .2, .56);
         gl_FragColor.rgb = mix(night, day, lit);`,
      );
    };
    return material;
  };
}
