import type { Outcome } from '@out-of-order/engine';

/** A mistake in the settings, the arguments or the surroundings, which whoever runs the program can correct. */
export class OperatorError extends Error {}

/** A subject's refusal to do something. Each subject has a subclass with its own reasons. The message is for people. */
export class DomainError<Reason extends string = string> extends Error {
  readonly reason: Reason;
  /** Given when the same request may succeed later. */
  readonly retryAfterSeconds: number | undefined;

  constructor(reason: Reason, message: string, options: ErrorOptions & { retryAfterSeconds?: number } = {}) {
    super(message, options);
    this.reason = reason;
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

/** Whether an error's message says all there is to say. Any other error is a bug, and needs its stack. */
export function isExpected(error: unknown): error is OperatorError | DomainError {
  return error instanceof OperatorError || error instanceof DomainError;
}

export function orThrow<Value>(outcome: Outcome<Value>, errorFor: (message: string) => Error): Value {
  if (!outcome.valid) throw errorFor(outcome.reason);
  return outcome;
}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').trim();
}
