import { readdirSync, readFileSync } from 'node:fs';
import { codeOf } from '../../apps/api/src/lib/errors.ts';

/** Each thread's time on a processor so far, as Linux's scheduler counts it. A process that has just ended has none. */
function threadsOf(pid: number): [thread: string, ms: number][] {
  try {
    const folder = `/proc/${pid}/task`;
    return readdirSync(folder).map((id) => [
      id,
      Number.parseFloat(readFileSync(`${folder}/${id}/schedstat`, 'utf8')) / 1e6,
    ]);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  }
}

/** Gives a function that tells how many milliseconds these processes have had since. */
export async function countCpuOf(listPids: () => Promise<number[]>): Promise<() => Promise<number>> {
  async function read(): Promise<Map<string, number>> {
    const pids = await listPids();
    const threads = new Map(pids.flatMap(threadsOf));
    if (pids.length > 0 && threads.size === 0)
      throw new Error('Processor time is read on Linux, for its own processes.');
    return threads;
  }
  const before = await read();
  return async () => [...(await read())].reduce((sum, [id, ms]) => sum + ms - (before.get(id) ?? 0), 0);
}
