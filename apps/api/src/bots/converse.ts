import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { BotRun } from './bot-run.ts';
import { answerLine } from './exchange.ts';

/** Speaks JSON lines with a bot until its run is over, either stream closes, or `signal` aborts. */
export function converse(run: BotRun, input: Readable, output: Writable, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const lines = createInterface({ input, signal, crlfDelay: Infinity });
    const stop = (): void => lines.close();
    // A bot that writes without reading must not fill the memory with answers.
    const say = (answer: object): unknown => output.write(`${JSON.stringify(answer)}\n`) || input.pause();
    const hear = (line: string): void => {
      const answer = answerLine(run, line);
      if (answer) say(answer);
      if (run.standing.isOver) stop();
    };

    output.on('drain', () => input.resume()).on('error', stop);
    lines.on('line', hear).on('error', stop);
    lines.on('close', () => {
      // Lines that came in one chunk with the last are still on their way.
      lines.off('line', hear);
      input.destroy();
      resolve();
    });
    say(run.report());
  });
}
