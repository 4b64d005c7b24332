import { ApiProblem } from '../http/problem.ts';

/** A place in a board's order. Unlike an offset, it stays put while new runs arrive above it. */
export interface Place {
  readonly score: number;
  readonly runSerial: number;
}

export function printCursor({ score, runSerial }: Place): string {
  return Buffer.from(`${score}.${runSerial}`).toString('base64url');
}

export function parseCursor(cursor: string): Place {
  const [, score, runSerial] = /^(\d{1,9})\.(\d{1,9})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (!score || !runSerial)
    throw new ApiProblem('invalid-request', 'cursor: pass the "next" of an earlier page, unchanged.');
  return { score: Number(score), runSerial: Number(runSerial) };
}
