// What no scene here asks of three. The development server has all of it, so a scene that starts to use one of these works
// there, and needs it taken off this list to work in the build.

/** Modules, and what stands in for each. */
export const STUBS: Readonly<Record<string, string>> = {
  'renderers/webxr/WebXRManager.js': `import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher {
      enabled = false; isPresenting = false; dispose() {} setAnimationLoop() {} getEnvironmentBlendMode() {}
    }`,
  'renderers/webgl/WebGLEnvironments.js':
    'export function WebGLEnvironments() { return { get: () => null, dispose() {} }; }',
  'renderers/webgl/WebGLMorphtargets.js': 'export function WebGLMorphtargets() {}',
  'renderers/webgl/WebGLUniformsGroups.js': 'export function WebGLUniformsGroups() { return { dispose() {} }; }',
  'renderers/webgl/WebGLClipping.js': `export function WebGLClipping() {
      return { uniform: { value: null }, numPlanes: 0, numIntersection: 0, init: () => false };
    }`,
  'renderers/webgl/WebGLShaderCache.js': 'export class WebGLShaderCache { dispose() {} }',
  'renderers/webgl/WebGLUtils.js': `import * as three from '../../constants.js';
    export function WebGLUtils(gl) {
      const formats = {
        [three.UnsignedByteType]: gl.UNSIGNED_BYTE, [three.UnsignedIntType]: gl.UNSIGNED_INT, [three.FloatType]: gl.FLOAT,
        [three.RGBAFormat]: gl.RGBA, [three.DepthFormat]: gl.DEPTH_COMPONENT,
      };
      return { convert: (format) => formats[format] };
    }`,
  'materials/ShaderMaterial.js': 'export class ShaderMaterial { defines = {}; clone() { return this; } }',
  'renderers/WebGLCubeRenderTarget.js': 'export const WebGLCubeRenderTarget = null;',
  'renderers/webgl/WebGLOutput.js': 'export const WebGLOutput = null;',
  'renderers/shaders/DFGLUTData.js': 'export const getDFGLUT = () => null;',
  'extras/BackgroundBlurGenerator.js': 'export const BackgroundBlurGenerator = null;',
};

/** The renderer's functions for backgrounds, blurred shadows, tone mapping, and cube, 3D and array textures. */
export const UNUSED_FUNCTIONS =
  /^(addToRenderList|getBlurred|VSMPass|getToneMappingFunction|setValueT(3D|6|2DArray)\w*)$/;

export const USED_MATERIALS = /^(meshbasic|meshlambert|depth)$/;

/** Parts of shaders: those of other materials, and of features that are never turned on. */
export const UNUSED_CHUNKS =
  /physical|phong|toon|clearcoat|iridescence|transmission|tonemapping|metalness|roughness|particle|shadowmask|gradientmap|bsdfs|^(envmap|lightprobes|morph|skin|batching|logdepthbuf|bumpmap|normalmap|aomap|alphahash|displacementmap|fog|clipping)/;

/** The shaders' macros for those features. A scene has one directional light and one hemisphere light. */
export const UNSET_MACROS =
  /^(USE_(?!(COLOR|COLOR_ALPHA|MAP|UV|SHADOWMAP)$)|NUM_(POINT|SPOT|SUN|RECT_AREA|LIGHT_PROBE)_|SHADOWMAP_TYPE_VSM|DECODE_VIDEO|DITHERING|STANDARD|PHONG)/;

const MAPS = /(?!shadow)\w+Map(Uv)?|matcap/.source;
const FINISHES = /anisotropy|clearcoat|diffuseRoughness|dispersion|retroreflect\w+|iridescence|sheen|transmission/
  .source;
const SWITCHES = /wireframe|alphaHash|dithering|batching\w*|instancing\w*|skinning|morph(Targets|Normals|Colors)/
  .source;

/** What the renderer reads to learn of those features, and the value that it would always find. */
export const CONSTANT_READS: readonly (readonly [read: RegExp, value: string])[] = [
  [new RegExp(`^(material|parameters)\\.(${MAPS}|${FINISHES})$`), 'null'],
  [new RegExp(`^(material|parameters)\\.(${SWITCHES})$`), 'false'],
  [/^scene\.(background|environment|fog|overrideMaterial)$/, 'null'],
  [/^(_this\.)?xr\.(enabled|isPresenting)$/, 'false'],
  [/^renderTarget\.samples$/, '0'],
  [/^transmissiveObjects\.length$/, '0'],
];
