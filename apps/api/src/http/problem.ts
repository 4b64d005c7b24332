import type { Outcome } from '@out-of-order/engine';
import type { ProblemCode } from '@out-of-order/protocol';

export const NOT_JSON = 'body: it is not JSON, or was cut short.';

/** Thrown anywhere in a request, it becomes the answer. The message is its `detail`. */
export class ApiProblem extends Error {
  readonly code: ProblemCode;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ProblemCode, detail: string, retryAfterSeconds?: number) {
    super(detail);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function orProblem<Value>(outcome: Outcome<Value>, code: ProblemCode, field?: string): Value {
  if (!outcome.valid) throw new ApiProblem(code, field ? `${field}: ${outcome.reason}` : outcome.reason);
  return outcome;
}
