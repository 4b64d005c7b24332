import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Release } from '../lib/releases.ts';

/** Whatever lies `depth` levels down gets one line, which keeps a file both small and fit to search. */
export function writeJson(release: Release, file: string, value: unknown, depth = 2): void {
  writeFileSync(join(release.folder, file), `${print(value, depth)}\n`);
}

function print(value: unknown, depth: number, indent = ''): string {
  if (depth === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, item]) => `${indent} ${isList ? '' : `${JSON.stringify(key)}: `}${print(item, depth - 1, `${indent} `)}`,
  );
  return [isList ? '[' : '{', lines.join(',\n'), indent + (isList ? ']' : '}')].join('\n');
}
