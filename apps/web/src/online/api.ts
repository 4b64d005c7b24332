import {
  BoardPage,
  type BoardQuery,
  NewPlayer,
  Player,
  Problem,
  type ProblemCode,
  Receipt,
  type Submission,
  Ticket,
  type TicketRequest,
} from '@out-of-order/protocol';
import type { ZodMiniType } from 'zod/mini';

const TIMEOUT_MS = 15_000;

/** A request that did not succeed. Without a `problem`, no answer came from our server at all. */
export class ApiError extends Error {
  readonly problem: Problem | undefined;
  readonly retryAfterMs: number;

  constructor(problem?: Problem, retryAfterMs = 0) {
    super(problem?.detail ?? 'The server did not answer.');
    this.problem = problem;
    this.retryAfterMs = retryAfterMs;
  }
}

export function isProblem(error: unknown, code: ProblemCode): boolean {
  return error instanceof ApiError && error.problem?.code === code;
}

interface RequestParts {
  readonly method?: string;
  readonly token?: string;
  readonly body?: unknown;
}

async function request<Answer>(
  path: string,
  schema: ZodMiniType<Answer>,
  { method = 'GET', token, body }: RequestParts = {},
): Promise<Answer> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response) throw new ApiError();
  // A proxy or a hotel's sign-in page may answer in our place, so nothing is believed until it is parsed.
  const json: unknown = await response.json().catch(() => undefined);
  const answer = schema.safeParse(json);
  if (response.ok && answer.success) return answer.data;
  throw new ApiError(Problem.safeParse(json).data, 1000 * (Number(response.headers.get('retry-after')) || 0));
}

export const api = {
  createPlayer: (): Promise<NewPlayer> => request('/players', NewPlayer, { method: 'POST', body: {} }),
  rename: (name: string, token: string): Promise<Player> =>
    request('/players/me', Player, { method: 'PATCH', token, body: { name } }),
  createTicket: (body: TicketRequest, token: string): Promise<Ticket> =>
    request('/tickets', Ticket, { method: 'POST', token, body }),
  submitRun: (body: Submission, token: string): Promise<Receipt> =>
    request('/runs', Receipt, { method: 'POST', token, body }),
  readBoard(game: string, variant: string, query: BoardQuery): Promise<BoardPage> {
    const given = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, String(value)]],
    );
    return request(
      `/boards/${encodeURIComponent(game)}/${encodeURIComponent(variant)}?${new URLSearchParams(given)}`,
      BoardPage,
    );
  },
};
