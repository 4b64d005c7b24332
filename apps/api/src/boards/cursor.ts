import { BoardError } from './board.ts';

/** A place in a board's order. Unlike an offset, it stays put while new runs arrive above it. */
export interface Place {
  readonly score: number;
  readonly runSerial: number;
}

/** The better first. Of equal scores, that is the earlier run. */
export function comparePlaces(a: Place, b: Place): number {
  return b.score - a.score || a.runSerial - b.runSerial;
}

export function printCursor({ score, runSerial }: Place): string {
  return Buffer.from(`${score}.${runSerial}`).toString('base64url');
}

const SOURCES = { cursor: 'next', before: 'previous' } as const;

export function parseCursor(cursor: string, parameter: keyof typeof SOURCES): Place {
  const [, score, runSerial] = /^(\d{1,9})\.(\d{1,9})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (!score || !runSerial)
    throw new BoardError(
      'invalid-cursor',
      `${parameter}: pass the "${SOURCES[parameter]}" of an earlier page, unchanged.`,
    );
  return { score: Number(score), runSerial: Number(runSerial) };
}
