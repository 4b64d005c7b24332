import type { BuiltServer } from '../../scripts/lib/built-server.ts';
import { ANY_TEXT, isObject } from '../lib/answer-breaks.ts';
import { type Answer, ask, type Exchange, type Question } from '../lib/exchanges.ts';

/** Sentences for people, cursors and the client's file name. No program may rely on their text. */
const UNPROMISED = ['detail', 'title', 'next', 'client'];
/** These are drawn by chance when a change makes something new. */
const DRAWN = ['id', 'run', 'token', 'name'];

/** Asks a release on SQLite and on PostgreSQL, and keeps what it says on both. */
export async function recordAnswers(
  servers: readonly [BuiltServer, BuiltServer],
  questions: readonly Question[],
): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  for (const question of questions) {
    const [one, other] = await Promise.all(servers.map((server) => ask(server, question)));
    const answer = agreed(one, other) as Answer;
    // Only the list of reports is data. What other commands print may be reworded.
    const isProse = 'command' in question && !question.command.includes('reports');
    exchanges.push({ ...question, answer: isProse ? { status: answer.status } : answer });
  }
  return exchanges;
}

function agreed(one: unknown, other: unknown, field = ''): unknown {
  if (Array.isArray(one) && Array.isArray(other) && one.length === other.length)
    return one.map((item, index) => agreed(item, other[index]));
  if (isObject(one) && isObject(other))
    return Object.fromEntries(Object.entries(one).map(([key, value]) => [key, agreed(value, other[key], key)]));
  if (typeof one === 'string' && (UNPROMISED.includes(field) || (DRAWN.includes(field) && one !== other)))
    return ANY_TEXT;
  if (one === other) return one;
  throw new Error(`The databases disagree on ${field}: ${JSON.stringify(one)} and ${JSON.stringify(other)}.`);
}
