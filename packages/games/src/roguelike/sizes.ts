import { type Outcome, refuse } from '@out-of-order/engine';
import type { Size } from './grid.ts';

export const SIDE = { least: 6, most: 24 } as const;
export const DEFAULT_SIZE: Size = { rows: 8, columns: 8 };

export function isLegalSide(side: number): boolean {
  return Number.isInteger(side) && side >= SIDE.least && side <= SIDE.most;
}

/** The one name of a size's variant, and so of its board. */
export function printSize({ rows, columns }: Size): string {
  return `classic-${rows}x${columns}`;
}

/** Forgives capitals, leading zeros and a real multiplication sign. */
export function parseSize(spelling: string): Outcome<{ size: Size }> {
  const [, rows, columns] = /^classic-(\d+)[x×](\d+)$/i.exec(spelling) ?? [];
  const size = { rows: Number(rows), columns: Number(columns) };
  if (isLegalSide(size.rows) && isLegalSide(size.columns)) return { valid: true, size };
  return refuse(
    `roguelike has no variant "${spelling}". Rows and columns are each from ${SIDE.least} to ${SIDE.most}, rows first, as in ${printSize(DEFAULT_SIZE)}. There is also overtime.`,
  );
}
