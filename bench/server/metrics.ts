/** Looks up one line of a server's metrics, by its name and labels. */
type Metrics = (name: string) => number;

/** The last bound of the server's histogram that is under a step. */
export const STEP_SECONDS = 0.0166;
export const CPU_SECONDS = 'process_cpu_seconds_total';
const LATENESS = 'out_of_order_tick_lateness_seconds';

export async function readMetrics(url: string): Promise<Metrics> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return (name) => Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}

/** Of the rooms' ticks between two readings. `seconds` is one of the bounds of the server's histogram. */
export function shareOfTicksWithin(seconds: number, before: Metrics, after: Metrics): number {
  const grown = (name: string): number => after(name) - before(name);
  return grown(`${LATENESS}_bucket{le="${seconds}"}`) / grown(`${LATENESS}_count`);
}
