import { normalizePath, type Plugin } from 'vite';
import { emptyFunctions, foldReads, namesIn, pruneScript } from './three-build/prune-script.ts';
import { pruneShader } from './three-build/prune-shader.ts';
import {
  CONSTANT_READS,
  STUBS,
  UNSET_MACROS,
  UNUSED_CHUNKS,
  UNUSED_FUNCTIONS,
  USED_MATERIALS,
} from './three-build/unused.ts';

/** The name of the chunk that holds three. */
export const THREE_CHUNK = 'three';

const SHADER = /^renderers\/shaders\/Shader(Lib|Chunk)\/(\w+)\.glsl\.js$/;

/**
 * three's renderer imports everything that it could ever draw, which no bundler can shake out. This leaves out the features
 * listed in `three-build/unused.ts`, and then every method that the client does not name.
 */
export function smallerThree(): Plugin {
  return {
    name: 'smaller-three',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    transform(code, id) {
      const path = id.split('/three/src/')[1];
      if (!path) return undefined;
      const [, folder, name = ''] = SHADER.exec(path) ?? [];
      if (folder === 'Chunk' && UNUSED_CHUNKS.test(name)) return 'export default "";';
      if (folder === 'Lib' && !USED_MATERIALS.test(name))
        return 'export const vertex = "#error The build leaves this material out", fragment = vertex;';
      if (folder) return smallerShader(code);
      if (STUBS[path] || !path.startsWith('renderers/')) return STUBS[path];
      return foldReads(emptyFunctions(code, UNUSED_FUNCTIONS), constantFor);
    },
    renderChunk(code, { name }) {
      if (name !== THREE_CHUNK) return undefined;
      const ours = [...this.getModuleIds()].filter((id) => /\/apps\/web\/src\/.*\.tsx?$/.test(normalizePath(id)));
      return pruneScript(code, new Set(ours.flatMap((id) => [...namesIn(this.getModuleInfo(id)?.code ?? '')])));
    },
  };
}

function constantFor(read: string): string | undefined {
  return CONSTANT_READS.find(([pattern]) => pattern.test(read))?.[1];
}

/** Only three's own build takes the comments and the indentation out of its shaders. */
function smallerShader(code: string): string {
  const lines = code.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').split(/\s*\n\s*/);
  return pruneShader(lines, UNSET_MACROS).join('\n');
}
