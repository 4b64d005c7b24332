/** An input, and how many steps it was held. */
export type HeldInput = [input: number, steps: number];
export type InputLog = readonly Readonly<HeldInput>[];

/** In every game, this input ends the run with its score so far. It is also the largest input. */
export const GIVE_UP = 255;

export function appendInput(log: HeldInput[], input: number, steps = 1): void {
  const last = log.at(-1);
  if (last?.[0] === input) last[1] += steps;
  else log.push([input, steps]);
}

/** The one spelling of a log: equal neighbours merged. */
export function mergeInputs(log: InputLog): HeldInput[] {
  const merged: HeldInput[] = [];
  for (const [input, steps] of log) appendInput(merged, input, steps);
  return merged;
}

export function countSteps(log: InputLog): number {
  return log.reduce((total, held) => total + held[1], 0);
}

/** One input for each step. Check the log's length first. */
export function everyStep(log: InputLog): number[] {
  return log.flatMap(([input, steps]) => Array.from({ length: steps }, () => input));
}

/** What is left of a log after so many steps. */
export function stepsAfter(log: InputLog, count: number): HeldInput[] {
  const rest: HeldInput[] = [];
  let reached = 0;
  for (const [input, steps] of log) {
    reached += steps;
    if (reached > count) rest.push([input, Math.min(steps, reached - count)]);
  }
  return rest;
}

/** The start of a log, up to so many steps. */
export function firstSteps(log: InputLog, count: number): HeldInput[] {
  const start: HeldInput[] = [];
  let left = count;
  for (const [input, steps] of log) {
    if (left <= 0) break;
    start.push([input, Math.min(steps, left)]);
    left -= steps;
  }
  return start;
}

/** Says what is wrong with the first malformed pair, and stops there, so that a huge bad log costs little. */
export function describeMalformedLog(log: unknown): string | undefined {
  if (!Array.isArray(log)) return 'expected a list of [input, steps] pairs';
  for (let index = 0; index < log.length; index++) {
    const pair: unknown = log[index];
    if (!Array.isArray(pair) || pair.length !== 2) return `item ${index} is not an [input, steps] pair`;
    if (!isWholeBetween(pair[0], 0, GIVE_UP))
      return `item ${index} needs an input that is a whole number from 0 to 255`;
    if (!isWholeBetween(pair[1], 1, Infinity)) return `item ${index} needs a whole number of steps, at least 1`;
  }
  return undefined;
}

export function isWholeBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

/** As many bytes as an integer has. */
export const MOST_SEATS = 4;
const BITS_PER_SEAT = 8;

/** A step takes one number. With several players it holds a byte for each, the first seat's lowest. */
export function joinInputs(bySeat: readonly number[]): number {
  return bySeat.reduce((joined, input, seat) => joined | (input << (seat * BITS_PER_SEAT)), 0);
}

/** The inputs of this seat and those after it, so 0 past the last seat. */
export function inputsFromSeat(joined: number, seat: number): number {
  return seat < MOST_SEATS ? joined >> (seat * BITS_PER_SEAT) : 0;
}

export function inputOfSeat(joined: number, seat: number): number {
  return (joined >> (seat * BITS_PER_SEAT)) & 0xff;
}

/** One log for a team, from one for each seat. They must be equally long. If any seat gives up, the team does. */
export function joinLogs(bySeat: readonly InputLog[]): HeldInput[] {
  const joined: HeldInput[] = [];
  const cursors = bySeat.map((log) => ({ log, pair: 0, left: log[0]?.[1] ?? 0 }));
  while (cursors.length > 0 && cursors.every(({ left }) => left > 0)) {
    const steps = Math.min(...cursors.map(({ left }) => left));
    const inputs = cursors.map(({ log, pair }) => log[pair]?.[0] ?? 0);
    appendInput(joined, inputs.includes(GIVE_UP) ? GIVE_UP : joinInputs(inputs), steps);
    for (const cursor of cursors) {
      cursor.left -= steps;
      if (cursor.left === 0) cursor.left = cursor.log[++cursor.pair]?.[1] ?? 0;
    }
  }
  return joined;
}

/** One log for each seat of a team. A team gives up with every seat. */
export function splitLog(joined: InputLog, seats: number): HeldInput[][] {
  return Array.from({ length: seats }, (_, seat) =>
    mergeInputs(joined.map(([input, steps]) => [input === GIVE_UP ? GIVE_UP : inputOfSeat(input, seat), steps])),
  );
}

/** Says what is wrong with a team's logs, as `describeMalformedLog` does of one. */
export function describeMalformedLogs(bySeat: unknown): string | undefined {
  if (!Array.isArray(bySeat) || bySeat.length < 2 || bySeat.length > MOST_SEATS)
    return `expected a list of 2 to ${MOST_SEATS} logs of inputs, one for each seat`;
  for (const [seat, log] of bySeat.entries()) {
    const fault = describeMalformedLog(log);
    if (fault) return `log ${seat}: ${fault}`;
  }
  const lengths = bySeat.map(countSteps);
  return new Set(lengths).size > 1 ? `the logs must be equally long, and last ${lengths.join(', ')} steps` : undefined;
}
