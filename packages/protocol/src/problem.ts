import * as z from 'zod/mini';

/** Every error code, with its HTTP status. */
export const PROBLEM_STATUS = {
  'invalid-request': 400,
  unauthorized: 401,
  'replay-withheld': 403,
  banned: 403,
  'not-earned': 403,
  'wrong-origin': 403,
  'not-owner': 403,
  'people-only': 403,
  'not-found': 404,
  'name-taken': 409,
  'ticket-used': 409,
  'stale-client': 409,
  'no-tries-left': 409,
  'round-closed': 409,
  'league-full': 409,
  'limit-reached': 409,
  'no-passkeys-here': 409,
  'ticket-expired': 410,
  'room-lost': 410,
  'too-large': 413,
  'invalid-replay': 422,
  'score-mismatch': 422,
  'too-early': 422,
  'invalid-passkey': 422,
  'rate-limited': 429,
  internal: 500,
  busy: 503,
} as const;

export type ProblemCode = keyof typeof PROBLEM_STATUS;

/** RFC 9457. `code` is any string, so that a client can still read the errors of a newer server. */
export const Problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
});
export type Problem = z.infer<typeof Problem>;
