// Requests that arrive at their own pace, as players' do, however slowly the server answers.
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

const agent = new Agent({ keepAlive: true, timeout: 60_000 });

interface Sending {
  readonly method?: string;
  readonly headers?: Record<string, string>;
  readonly body?: string;
}

/** Gives the body, and fails on any other status. It takes much less of the shared cores than `fetch`. */
export function ask(url: string, status: number, { body, ...options }: Sending = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    request(url, { ...options, agent }, (response) => {
      const expect = (answer: string): void =>
        response.statusCode === status ? resolve(answer) : reject(new Error(`${url} answered ${answer}`));
      text(response).then(expect, reject);
    })
      .on('error', reject)
      .end(body);
  });
}

/**
 * Starts `send` so many times a second, evenly spaced, and gives the waits in ascending order. Each wait is counted from
 * when its request was due, so a pause hides nothing.
 */
export async function sendSteadily(
  perSecond: number,
  seconds: number,
  send: () => Promise<unknown>,
): Promise<number[]> {
  const start = performance.now();
  const waits: Promise<number>[] = [];
  for (let sent = 0; sent < perSecond * seconds; sent++) {
    const due = start + (1000 * sent) / perSecond;
    if (due > performance.now()) await setTimeout(due - performance.now());
    const wait = send().then(() => performance.now() - due);
    // A failure is thrown below, when all have been sent.
    wait.catch(() => {});
    waits.push(wait);
  }
  return (await Promise.all(waits)).sort((a, b) => a - b);
}
