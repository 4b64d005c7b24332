import { createReplay, type Outcome, REPLAY_FORMAT, type Replay, refuse } from '@out-of-order/engine';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { Id, Inputs, RulesVersion, Seed } from './fields.ts';
import { explainText } from './quoted-numbers.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

export const ReplayFile = z.object({
  format: z.literal(REPLAY_FORMAT, { error: ({ input }) => explainFormat(input) }),
  game: Id,
  variant: Id,
  rules: RulesVersion,
  seed: Seed,
  daily: z.optional(z.boolean()),
  inputs: Inputs,
});

/** Only a later format is a reason to look for a newer program. */
function explainFormat(format: unknown): string {
  const isNewer = typeof format === 'number' && Number.isInteger(format) && format > REPLAY_FORMAT;
  if (isNewer) return `this program reads format ${REPLAY_FORMAT}`;
  return explainText(format) ?? `expected the number ${REPLAY_FORMAT}`;
}

export function printReplay(replay: Replay): string {
  return `${JSON.stringify(createReplay(replay, replay.inputs))}\n`;
}

/** Reads a replay however an editor has saved it. Whether it plays through is for `verify` to say. */
export function parseReplay(bytes: Uint8Array): Outcome<{ replay: Replay }> {
  if (bytes.length > MAX_REPLAY_BYTES) return refuse('The file is larger than 16 MiB, which no replay is.');
  const text = new TextDecoder(detectEncoding(bytes)).decode(bytes);
  if (text.trim() === '') return refuse('The file is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/[\p{Cc}\s]+/gu, ' ') : '';
    return refuse(`The file is not JSON, or was cut short (${cause}).`);
  }
  const { data, error } = ReplayFile.safeParse(json, { error: en().localeError });
  if (data) return { valid: true, replay: createReplay({ ...data, daily: data.daily ?? false }, data.inputs) };
  const faults = error.issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  return refuse(`The file is not a replay. ${faults.join('; ')}.`);
}

/** JSON starts with an ASCII character, so UTF-16 shows by a zero byte even without a byte-order mark. */
function detectEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
