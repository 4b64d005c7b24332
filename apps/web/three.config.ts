import type { Plugin } from 'vite';

const STUBS: Readonly<Record<string, string>> = {
  'renderers/webxr/WebXRManager.js': `import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher {
      enabled = false; isPresenting = false; dispose() {} setAnimationLoop() {} getEnvironmentBlendMode() {}
    }`,
  'renderers/webgl/WebGLEnvironments.js':
    'export function WebGLEnvironments() { return { get: () => null, dispose() {} }; }',
  'renderers/webgl/WebGLMorphtargets.js': 'export function WebGLMorphtargets() {}',
  'renderers/webgl/WebGLUniformsGroups.js': 'export function WebGLUniformsGroups() { return { dispose() {} }; }',
  'renderers/WebGLCubeRenderTarget.js': 'export const WebGLCubeRenderTarget = null;',
  'renderers/webgl/WebGLOutput.js': 'export const WebGLOutput = null;',
  'renderers/shaders/DFGLUTData.js': 'export const getDFGLUT = () => null;',
  'extras/BackgroundBlurGenerator.js': 'export const BackgroundBlurGenerator = null;',
};

const SHADER = /^renderers\/shaders\/Shader(Lib|Chunk)\/(\w+)\.glsl\.js$/;
const USED_MATERIALS = /^(meshbasic|meshlambert|depth)$/;
/** Those of other materials, and of features that a scene here never turns on. */
const UNUSED_CHUNKS =
  /physical|phong|toon|clearcoat|iridescence|transmission|tonemapping|metalness|roughness|particle|shadowmask|gradientmap|^(envmap|lightprobes|morph|skin|batching|logdepthbuf|bumpmap|normalmap|aomap|alphahash|displacementmap|fog)/;

/**
 * three's renderer imports everything that it could ever draw, which no bundler can shake out. This leaves out headsets,
 * reflections, morphs, uniform buffers and every material but Basic, Lambert and Depth. Using one of those materials is a shader error.
 */
export function smallerThree(): Plugin {
  return {
    name: 'smaller-three',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    transform(code, id) {
      const path = id.split('/three/src/')[1] ?? '';
      const [, folder, name = ''] = SHADER.exec(path) ?? [];
      if (!folder) return STUBS[path];
      if (folder === 'Chunk' && UNUSED_CHUNKS.test(name)) return 'export default "";';
      if (folder === 'Lib' && !USED_MATERIALS.test(name))
        return 'export const vertex = "#error three.config.ts leaves this material out", fragment = vertex;';
      // Only three's own build takes the comments and the indentation out of its shaders.
      return code.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').replace(/\s*\n\s*/g, '\n');
    },
  };
}
