import { STATUS_CODES } from 'node:http';
import { PROBLEM_STATUS, type Problem, type ProblemCode } from '@out-of-order/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { BoardError } from '../boards/board.ts';
import { LookError } from '../career/looks.ts';
import { isOutage } from '../database/errors.ts';
import { LeagueError } from '../leagues/league-error.ts';
import { DomainError, messageOf } from '../lib/errors.ts';
import { ReportError } from '../moderation/reports.ts';
import { PasskeyError } from '../passkeys/passkeys.ts';
import { PlayerError } from '../players/players.ts';
import { RoomError } from '../rooms/directory.ts';
import { RunError } from '../runs/runs.ts';
import { TicketError } from '../tickets/tickets.ts';
import { VerifierError } from '../verification/work.ts';

export const PROBLEM_TYPE = 'application/problem+json';

/** An error as the API answers it. The message is its `detail`. Only this folder throws one. */
export class ApiProblem extends Error {
  readonly code: ProblemCode;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ProblemCode, detail: string, retryAfterSeconds?: number) {
    super(detail);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** A problem's code, and perhaps a sentence to add that only makes sense over HTTP. */
type Answer = readonly [code: ProblemCode, advice?: string];

/** The compiler asks for an answer to every reason of the class. */
function answers<Reason extends string>(
  errorClass: new (reason: Reason, message: string) => DomainError<Reason>,
  byReason: Record<NoInfer<Reason>, Answer>,
): [unknown, Record<string, Answer>] {
  return [errorClass, byReason];
}

const ANSWERS = new Map([
  answers(PlayerError, {
    'unknown-token': ['unauthorized', 'POST /api/players makes a new player.'],
    'token-in-use': ['invalid-request'],
    banned: ['banned'],
    'people-only': ['people-only'],
    'not-found': ['not-found'],
    'invalid-name': ['invalid-request'],
    'name-taken': ['name-taken'],
  }),
  answers(BoardError, { 'not-found': ['not-found'], 'invalid-cursor': ['invalid-request'] }),
  answers(TicketError, {
    'unknown-variant': ['invalid-request'],
    'unknown-version': ['stale-client', 'Reload the page.'],
    'not-found': ['not-found', 'POST /api/tickets gives one.'],
    expired: ['ticket-expired'],
    used: ['ticket-used'],
  }),
  answers(RunError, {
    malformed: ['invalid-request'],
    'invalid-replay': ['invalid-replay'],
    'score-mismatch': ['score-mismatch'],
    'too-early': ['too-early'],
    'not-found': ['not-found'],
    withheld: ['replay-withheld'],
  }),
  answers(RoomError, { 'not-found': ['not-found'], lost: ['room-lost'], 'too-many': ['rate-limited'], busy: ['busy'] }),
  answers(LeagueError, {
    'not-found': ['not-found'],
    'wrong-code': ['not-found'],
    'not-owner': ['not-owner'],
    invalid: ['invalid-request'],
    full: ['league-full'],
    'too-many': ['limit-reached'],
    'no-tries-left': ['no-tries-left'],
    'round-closed': ['round-closed'],
  }),
  answers(PasskeyError, {
    'wrong-address': ['no-passkeys-here'],
    invalid: ['invalid-passkey'],
    'not-found': ['not-found'],
    'too-many': ['limit-reached'],
  }),
  answers(LookError, { 'not-earned': ['not-earned'] }),
  answers(VerifierError, { overloaded: ['busy'], failed: ['busy'] }),
  answers(ReportError, { 'unclear-target': ['invalid-request'], 'not-found': ['not-found'] }),
]);

function translate({
  constructor: errorClass,
  reason,
  message,
  retryAfterSeconds,
  cause,
}: DomainError): ApiProblem | undefined {
  const [code, advice] = ANSWERS.get(errorClass)?.[reason] ?? [];
  return (
    code && Object.assign(new ApiProblem(code, advice ? `${message} ${advice}` : message, retryAfterSeconds), { cause })
  );
}

export function answerWithProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { code, message, retryAfterSeconds, cause } = asProblem(error);
  const status = PROBLEM_STATUS[code];
  if (cause)
    request.log.error(code === 'busy' ? { cause: messageOf(cause), code } : { err: cause, code }, 'request failed');
  if (code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
  const problem: Problem = { type: 'about:blank', title: STATUS_CODES[status] ?? code, status, code, detail: message };
  return reply.status(status).type(PROBLEM_TYPE).header('cache-control', 'no-store').send(JSON.stringify(problem));
}

export function asProblem(error: FastifyError): ApiProblem {
  if (error instanceof ApiProblem) return error;
  const refusal = error instanceof DomainError && translate(error);
  if (refusal) return refusal;
  if (error.validation) {
    const faults = error.validation.map(
      ({ instancePath, message }) => `${instancePath.slice(1) || error.validationContext}: ${message}`,
    );
    return new ApiProblem('invalid-request', faults.join('; '));
  }
  const status = error.statusCode ?? 500;
  if (status === 413)
    return new ApiProblem('too-large', 'The body is larger than 1 MiB, which the longest legal run fits in.');
  if (status === 415) return new ApiProblem('invalid-request', 'Content-Type: send the body as application/json.');
  if (status === 403 || status === 404) return new ApiProblem('not-found', 'There is nothing at this address.');
  if (status < 500) return new ApiProblem('invalid-request', error.message);
  const fault = isOutage(error)
    ? new ApiProblem('busy', 'The database is not available. Send the same request again shortly.', 5)
    : new ApiProblem('internal', 'The server failed to answer. It is safe to send the same request again.');
  return Object.assign(fault, { cause: error });
}
