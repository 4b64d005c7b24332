import type { BuiltServer } from '../../scripts/lib/built-server.ts';
import { ROOT } from '../../scripts/lib/process.js';
import { answerBreaks } from './answer-breaks.ts';
import { runProgram } from './program.ts';

export interface Call {
  /** Such as `GET /api/daily`. */
  readonly request: string;
  /** The player's token. The pins store it under this name. */
  readonly key?: string;
  readonly body?: unknown;
}

export type Question = Call | { readonly command: readonly string[] };

export interface Answer {
  /** The HTTP status, or the command's exit code. */
  readonly status: number | null;
  readonly body?: unknown;
}

export type Exchange = Question & { readonly answer: Answer };

/** What `answers.json` holds. */
export interface Answers {
  /** These leave the database as it is. */
  readonly reads: readonly Exchange[];
  /** These change it, so they are asked in order. */
  readonly changes: readonly Exchange[];
}

/** Longer than the server keeps the top of a board. */
const COMMAND_MS = 5000;
/** An export lists these in no promised order. */
const UNORDERED = ['unusedTickets', 'reportsMade'];

function sortUnordered(field: string, value: unknown): unknown {
  const isUnordered = UNORDERED.includes(field) && Array.isArray(value);
  return isUnordered ? value.toSorted((a: { id: string }, b: { id: string }) => (a.id < b.id ? -1 : 1)) : value;
}

async function call(url: string, { request, key: token, body }: Call): Promise<Answer> {
  const [method = '', path = ''] = request.split(' ');
  const response = await fetch(url + path, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, body: text && isJson ? JSON.parse(text, sortUnordered) : undefined };
}

/** Asks a server over HTTP, or runs a command beside it. A command's body is the lines that it printed. */
export async function ask(server: BuiltServer, question: Question): Promise<Answer> {
  if ('request' in question) return call(server.url, question);
  const { checkout = ROOT, settings } = server.options;
  const { status, stdout } = await runProgram(checkout, question.command, { ...settings, DATA_DIR: server.dataDir });
  server.pass(COMMAND_MS);
  return { status, body: stdout.trimEnd().split('\n') };
}

/** Asks each question again, and lists how the answers differ. */
export async function exchangeBreaks(server: BuiltServer, exchanges: readonly Exchange[]): Promise<string[]> {
  const breaks: string[] = [];
  for (const exchange of exchanges) {
    const title = 'request' in exchange ? exchange.request : exchange.command.join(' ');
    breaks.push(...answerBreaks(exchange.answer, await ask(server, exchange), `${title}: answer`));
  }
  return breaks;
}
