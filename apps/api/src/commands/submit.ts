import { readOrigin } from '../bots/flags.ts';
import { rank, signInAsBot } from '../bots/ranking.ts';
import { readRankedRun } from '../bots/run-file.ts';
import { interruptibly } from '../bots/surroundings.ts';

export interface SubmitFlags {
  readonly server: string;
}

export async function submit(file: string, flags: SubmitFlags): Promise<void> {
  const origin = readOrigin(flags.server);
  const run = await readRankedRun(file);
  await interruptibly(async (surroundings) => rank(await signInAsBot(origin, surroundings), run, surroundings));
}
