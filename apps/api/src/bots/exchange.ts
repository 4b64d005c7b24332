// One line from a bot, and the line that answers it.
import { GIVE_UP, type HeldInput, isWholeBetween, type Outcome, refuse } from '@out-of-order/engine';
import type { BotRun } from './bot-run.ts';

export const LONGEST_LINE = 1000;
/** More than any run has, so that a bot can hold an input to the end without knowing when that is. */
export const MOST_STEPS = 1_000_000;

const EXPECTED = 'Send [input, steps], such as [8, 1].';

/** Undefined for a blank line, which gets no answer. */
export function answerLine(run: BotRun, line: string): object | undefined {
  // This takes a byte-order mark too.
  const text = line.trim();
  if (text === '') return undefined;
  const read = readHeldInput(text);
  const refusal = read.valid ? run.play(...read.held) : read;
  return refusal ? { error: refusal.reason } : run.report();
}

function readHeldInput(text: string): Outcome<{ held: HeldInput }> {
  if (text.length > LONGEST_LINE)
    return refuse(`The line has ${text.length} characters, and the most is ${LONGEST_LINE}. ${EXPECTED}`);
  let pair: unknown;
  try {
    pair = JSON.parse(text);
  } catch {
    return refuse(`The line is not JSON. ${EXPECTED}`);
  }
  if (!Array.isArray(pair) || pair.length !== 2) return refuse(`The line is not a list of two numbers. ${EXPECTED}`);
  const [input, steps]: unknown[] = pair;
  if (!isWholeBetween(input, 0, GIVE_UP))
    return refuse(`The input must be a whole number from 0 to ${GIVE_UP}, not ${describe(input)}.`);
  if (!isWholeBetween(steps, 1, MOST_STEPS))
    return refuse(`The steps must be a whole number from 1 to ${MOST_STEPS}, not ${describe(steps)}.`);
  return { valid: true, held: [input, steps] };
}

function describe(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return `${typeof value === 'string' ? 'the text ' : ''}${JSON.stringify(value)}`;
}
