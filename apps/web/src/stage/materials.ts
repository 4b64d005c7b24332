import {
  Color,
  DoubleSide,
  EqualStencilFunc,
  GreaterDepth,
  type Material,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshLambertMaterial,
  ReplaceStencilOp,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { SURFACE } from './kit/merged-geometry.ts';
import { PARTS_PER_ROW, TEXELS_PER_PART } from './pose-texture.ts';

export type Patch = (shader: WebGLProgramParametersWithUniforms) => void;

/** Outlines are drawn this much further from the eye, so that the seams inside a model stay clean. */
const INK_SETBACK = 0.05;
/** Actors glow a little with their own colour, so that they keep their hue in shade. */
const ACTOR_GLOW = 0.08;

export const after = (source: string, chunk: string, code: string): string =>
  source.replace(`#include <${chunk}>`, `#include <${chunk}>\n${code}`);
export const atStart = (source: string, declarations: string, code: string): string =>
  source.replace('void main() {', `${declarations}\nvoid main() {\n${code}`);

const declareTag: Patch = (shader) => {
  shader.vertexShader = `attribute vec2 tag;\n${shader.vertexShader}`;
};

function glow(least: number): Patch {
  return (shader) => {
    shader.vertexShader = atStart(shader.vertexShader, 'varying float vGlow;', 'vGlow = min(tag.y, 1.);');
    shader.fragmentShader = after(
      atStart(shader.fragmentShader, 'varying float vGlow;', ''),
      'envmap_fragment',
      `outgoingLight = mix(outgoingLight + diffuseColor.rgb * vec3(1., .86, .6) * ${least.toFixed(2)}, vColor.rgb, vGlow);`,
    );
  };
}

function pose(poses: Texture): Patch {
  return (shader) => {
    shader.uniforms.poses = { value: poses };
    let source = atStart(
      shader.vertexShader,
      `uniform highp sampler2D poses;
       attribute float firstPart;
       vec4 poseTexel(int index) {
         int part = int(firstPart + tag.x);
         return texelFetch(poses, ivec2(part % ${PARTS_PER_ROW} * ${TEXELS_PER_PART} + index, part / ${PARTS_PER_ROW}), 0);
       }`,
      'mat4 partPose = transpose(mat4(poseTexel(0), poseTexel(1), poseTexel(2), vec4(0., 0., 0., 1.)));',
    );
    source = after(source, 'beginnormal_vertex', 'objectNormal = mat3(partPose) * objectNormal;');
    source = after(source, 'begin_vertex', 'transformed = (partPose * vec4(transformed, 1.)).xyz;');
    source = after(source, 'color_vertex', '#ifdef USE_COLOR_ALPHA\nvColor *= poseTexel(3);\n#endif');
    shader.vertexShader = after(
      source,
      'project_vertex',
      `if (tag.y == ${SURFACE.ink}.) gl_Position.z -= projectionMatrix[2][2] * ${INK_SETBACK};`,
    );
  };
}

function patched<Kind extends Material>(material: Kind, name: string, ...patches: Patch[]): Kind {
  material.onBeforeCompile = (shader) => {
    for (const patch of [...patches, declareTag]) patch(shader);
  };
  material.customProgramCacheKey = () => name;
  return material;
}

/** The tint darkens all but what glows. `userData.daylight` multiplies everything. */
export function sceneryMaterial(tint: string): Material {
  const daylight = new Color();
  const light: Patch = (shader) => {
    shader.uniforms.daylight = { value: daylight };
    shader.fragmentShader = after(
      `uniform vec3 daylight;\n${shader.fragmentShader}`,
      'opaque_fragment',
      'gl_FragColor.rgb *= daylight;',
    );
  };
  return patched(
    new MeshLambertMaterial({ vertexColors: true, color: tint, userData: { daylight } }),
    'scenery',
    glow(0),
    light,
  );
}

export function actorMaterial(poses: Texture): Material {
  return patched(new MeshLambertMaterial({ vertexColors: true }), 'actor', pose(poses), glow(ACTOR_GLOW));
}

export function ghostMaterial(poses: Texture): Material {
  const look = { vertexColors: true, transparent: true, opacity: 0.62, color: '#a8c4e8', emissive: '#3f86d8' };
  return patched(new MeshLambertMaterial(look), 'ghost', pose(poses));
}

export function actorShadowMaterial(poses: Texture): Material {
  return patched(new MeshDepthMaterial(), 'actor-shadow', pose(poses));
}

/** An unlit material for a model that works out its own colours. */
export function customMaterial(poses: Texture, name: string, patch: Patch): Material {
  return patched(new MeshBasicMaterial({ vertexColors: true, side: DoubleSide }), name, pose(poses), patch);
}

/** For see-through marks on the floor. */
export function decalMaterial(poses: Texture): Material {
  return patched(
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
    'decal',
    pose(poses),
  );
}

/** A floor's material writes this to the stencil buffer. */
export const FLOOR_STENCIL = { stencilWrite: true, stencilRef: 1, stencilZPass: ReplaceStencilOp } as const;

/** A decal that shows only where the floor has been drawn, whatever the floor's outline. */
export function floorMarkMaterial(poses: Texture): Material {
  return Object.assign(decalMaterial(poses), FLOOR_STENCIL, { stencilFunc: EqualStencilFunc });
}

/** Draws only what something else is hiding. */
export function silhouetteMaterial(poses: Texture, color: string): Material {
  return patched(
    new MeshBasicMaterial({ color, depthFunc: GreaterDepth, depthWrite: false }),
    'silhouette',
    pose(poses),
  );
}
