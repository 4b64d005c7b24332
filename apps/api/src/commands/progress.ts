import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  advance(by: number): void;
}

/** Shows a bar on standard error while `work` runs. Where that is not a terminal, it prints a line now and then. */
export async function withProgress<Result>(
  label: string,
  total: number,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar(
    { format: `${label} {bar} {value}/{total}`, noTTYOutput: true, notTTYSchedule: 5000 },
    Presets.legacy,
  );
  bar.start(total, 0);
  try {
    return await work({ advance: (by) => bar.increment(by) });
  } finally {
    bar.stop();
  }
}
