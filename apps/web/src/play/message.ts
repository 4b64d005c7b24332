import type { Vec3 } from '../stage/maths.ts';

/** An event in words. */
export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad' | 'notice';
  /** A gain or a loss that goes with it. */
  readonly figure?: number;
  /** Several in a row that share this function are told as one. */
  many?(count: number): string;
  /** A word or two that float up from a place in the scene. */
  readonly floats?: { readonly text: string; readonly at: Vec3 };
}

export interface LoggedMessage extends Message {
  readonly serial: number;
  /** By the page's clock. Undefined for one that nobody saw happen, as when a save is loaded. */
  readonly seenAt: number | undefined;
}

/** Those seen within the last `ms`. It is asked on every frame, so it stops at the first that is older. */
export function seenWithin(messages: readonly LoggedMessage[], ms: number): LoggedMessage[] {
  const since = performance.now() - ms;
  return messages.slice(messages.findLastIndex(({ seenAt = -Infinity }) => seenAt <= since) + 1);
}

/** Joins each stretch of messages that can be told as one. */
export function condense(messages: readonly LoggedMessage[]): LoggedMessage[] {
  const lines: LoggedMessage[] = [];
  let count = 0;
  for (const message of messages) {
    const last = lines.at(-1);
    if (last?.many && last.many === message.many) {
      lines[lines.length - 1] = { ...last, text: last.many(++count) };
    } else {
      lines.push(message);
      count = 1;
    }
  }
  return lines;
}
