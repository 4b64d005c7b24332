import { STATUS_CODES } from 'node:http';
import { PROBLEM_STATUS, type Problem } from '@out-of-order/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isOutage } from '../database/errors.ts';
import { messageOf } from '../lib/errors.ts';
import { ApiProblem } from './problem.ts';

export const PROBLEM_TYPE = 'application/problem+json';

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
