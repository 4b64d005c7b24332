import {
  type AnyReplay,
  findGame,
  findVariant,
  type Outcome,
  refuse,
  type Verdict,
  verify,
} from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { MAX_REPLAY_BYTES, parseAnyReplay } from '@out-of-order/protocol';
import { codeOf } from '../lib/errors.ts';
import { explainFileFault, readUpTo } from '../lib/files.ts';

export interface VerifyFlags {
  readonly json?: boolean;
  readonly events?: boolean;
}

interface LoggedEvent {
  readonly step: number;
  readonly event: string;
  readonly subject: number;
  readonly amount: number;
}

export async function verifyFiles(files: readonly string[], flags: VerifyFlags): Promise<void> {
  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? undefined : 1));
  for (const file of files) {
    const events: LoggedEvent[] = [];
    const read = await readReplay(file);
    const verdict = read.valid
      ? verify(GAMES, read.replay, (step, event, subject, amount) => {
          if (flags.events) events.push({ step, event, subject, amount });
        })
      : read;
    if (!verdict.valid) process.exitCode = 1;
    if (flags.json) {
      console.log(JSON.stringify(flags.events ? { ...verdict, events } : verdict));
      continue;
    }
    console.log(`${file}: ${describe(verdict, read.valid ? read.replay : undefined)}`);
    for (const { step, event, subject, amount } of events)
      console.log(`${String(step).padStart(7)}  ${event} ${subject} ${amount}`);
  }
}

async function readReplay(file: string): Promise<Outcome<{ replay: AnyReplay }>> {
  try {
    return parseAnyReplay(await readUpTo(file, MAX_REPLAY_BYTES));
  } catch (error) {
    return refuse(explainFileFault(error, 'read'));
  }
}

function describe(verdict: Verdict, replay: AnyReplay | undefined): string {
  if (!verdict.valid) return `not valid. ${verdict.reason}`;
  const shown = replay && formatScore(replay, verdict.score);
  return `valid. Score ${verdict.score} (${shown}), ${verdict.steps} steps, hash ${verdict.hash}.`;
}

function formatScore(replay: AnyReplay, score: number): string | undefined {
  const known = findGame(GAMES, replay.game);
  const found = known.valid ? findVariant(known.game, replay.variant) : known;
  return found.valid ? found.variant.formatScore(score) : undefined;
}
