import type { BalanceCheck } from '@out-of-order/engine';

/** A goal, and how a measurement compares with it. */
export type Check = BalanceCheck;

/** Prints a Markdown table. The first row is the heading. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const [heading = [], ...body] = rows;
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  console.log([heading, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n'), '\n');
}

/** Prints the checks, and makes the process fail if one is not met. */
export function printChecks(checks: readonly Check[]): void {
  printTable([
    ['Goal', 'Measured', 'Met'],
    ...checks.map(({ goal, measured, met }) => [goal, measured, met ? 'yes' : 'NO']),
  ]);
  if (checks.some(({ met }) => !met)) process.exitCode = 1;
}

export function inFigures(number: number): string {
  return Math.round(number).toLocaleString('en');
}
