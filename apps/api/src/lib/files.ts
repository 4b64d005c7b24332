import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { codeOf, messageOf } from './errors.ts';

/** Stops one byte past the limit, which is enough to know that a file is too large. */
export function readUpTo(file: string, mostBytes: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: mostBytes }));
}

export function explainFileFault(error: unknown, action: 'read' | 'write'): string {
  const faults: Record<string, string> = {
    ENOENT: `There is no such ${action === 'read' ? 'file' : 'folder'}.`,
    EISDIR: 'This is a folder, not a file.',
    EACCES: `There is no permission to ${action} the file.`,
  };
  return (
    faults[codeOf(error) ?? ''] ?? `The file cannot be ${action === 'read' ? 'read' : 'written'}: ${messageOf(error)}`
  );
}
