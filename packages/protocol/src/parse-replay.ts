import { createReplay, type Outcome, type Replay, refuse } from '@out-of-order/engine';
import { en } from 'zod/locales';
import { ReplayFile } from './replay-file.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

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
