import { type AnyReplay, type Outcome, type Replay, refuse, TEAM_REPLAY_FORMAT } from '@out-of-order/engine';
import { en } from 'zod/locales';
import { ReplayFile, replayInFile, TeamReplayFile } from './replay-file.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

/** Reads a replay however an editor has saved it. Whether it plays through is for `verify` to say. */
export function parseAnyReplay(bytes: Uint8Array): Outcome<{ replay: AnyReplay }> {
  return parse(bytes, (format) => (format === TEAM_REPLAY_FORMAT ? TeamReplayFile : ReplayFile));
}

/** The same for a program that knows only one player's replays. It refuses a team's. */
export function parseReplay(bytes: Uint8Array): Outcome<{ replay: Replay }> {
  return parse(bytes, () => ReplayFile) as Outcome<{ replay: Replay }>;
}

/** The schema is chosen first, so that a fault is named by the format that the file claims. */
function parse(
  bytes: Uint8Array,
  schemaFor: (format: unknown) => typeof ReplayFile | typeof TeamReplayFile,
): Outcome<{ replay: AnyReplay }> {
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
  const { data, error } = schemaFor(Object(json).format).safeParse(json, { error: en().localeError });
  if (data) return { valid: true, replay: replayInFile(data) };
  const faults = error.issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  return refuse(`The file is not a replay. ${faults.join('; ')}.`);
}

/** JSON starts with an ASCII character, so UTF-16 shows by a zero byte even without a byte-order mark. */
function detectEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
