import type { AnyReplay } from '@out-of-order/engine';
import type { Look, ReportRequest } from '@out-of-order/protocol';
import {
  AnyReplayFile,
  type AnySubmission,
  BoardPage,
  type BoardQuery,
  CareerList,
  NewPlayer,
  NewRoom,
  Player,
  PlayerList,
  PlayerProfile,
  Problem,
  type ProblemCode,
  Receipt,
  type RoomRequest,
  RoomSummary,
  RunList,
  RunSummary,
  replayInFile,
  ShownPlayer,
  Ticket,
  type TicketRequest,
  Today,
} from '@out-of-order/protocol';
import type { ZodMiniType } from 'zod/mini';
import * as z from 'zod/mini';

const TIMEOUT_MS = 15_000;
/** For work on every run of a player, who may have many. */
const LONG_TIMEOUT_MS = 600_000;
/** Browsers refuse a request that is to outlive its page if its body is over 64 KiB. */
const MOST_KEPT_ALIVE = 60_000;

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

/** For `catch`: gives undefined if the server does not know the token, and throws anything else on. */
export function ifTokenUnknown(error: unknown): undefined {
  if (!isProblem(error, 'unauthorized')) throw error;
}

export interface RequestParts {
  readonly method?: string;
  readonly token?: string | undefined;
  readonly body?: unknown;
  readonly timeoutMs?: number;
  /** Whether it should still be sent if the tab closes. */
  readonly outlivesPage?: boolean;
}

/** The server's routes. Every method rejects with an `ApiError`. */
export class Api {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  createPlayer(): Promise<NewPlayer> {
    return this.request('/players', NewPlayer, { method: 'POST', body: {} });
  }

  rename(name: string, token: string): Promise<Player> {
    return this.request('/players/me', Player, { method: 'PATCH', token, body: { name }, outlivesPage: true });
  }

  createTicket(body: TicketRequest, token: string): Promise<Ticket> {
    return this.request('/tickets', Ticket, { method: 'POST', token, body });
  }

  submitRun(body: AnySubmission, token: string): Promise<Receipt> {
    return this.request('/runs', Receipt, { method: 'POST', token, body, outlivesPage: true });
  }

  readOwnPlayer(token: string): Promise<Player> {
    return this.request('/players/me', Player, { token });
  }

  replaceToken(token: string, newToken: string): Promise<Player> {
    return this.request('/players/me/token', Player, { method: 'POST', token, body: { newToken } });
  }

  keepCookie(token: string): Promise<Player> {
    return this.request('/players/me/cookie', Player, { method: 'PUT', token });
  }

  restorePlayer(): Promise<NewPlayer | undefined> {
    return this.request('/players/restore', z.optional(NewPlayer), { method: 'POST' });
  }

  exportOwnData(token: string): Promise<unknown> {
    return this.request('/players/me/export', z.looseObject(Player.shape), { token, timeoutMs: LONG_TIMEOUT_MS });
  }

  deleteOwnPlayer(token: string): Promise<undefined> {
    return this.request('/players/me', z.undefined(), { method: 'DELETE', token, timeoutMs: LONG_TIMEOUT_MS });
  }

  report(body: ReportRequest, token: string): Promise<undefined> {
    return this.request('/reports', z.undefined(), { method: 'POST', token, body });
  }

  readToday(token: string | undefined): Promise<Today> {
    return this.request(pathOf(['daily'], { rules: 'current' }), Today, { token });
  }

  readCareer(token: string): Promise<CareerList> {
    return this.request('/career', CareerList, { token });
  }

  wearLook(body: Look, token: string): Promise<ShownPlayer> {
    return this.request('/players/me/look', ShownPlayer, { method: 'PUT', token, body, outlivesPage: true });
  }

  readProfile(id: string): Promise<PlayerProfile> {
    return this.request(pathOf(['players', id]), PlayerProfile);
  }

  readHistory(id: string, query: { game: string; variant: string }): Promise<RunList> {
    return this.request(pathOf(['players', id, 'runs'], query), RunList);
  }

  findPlayers(name: string): Promise<PlayerList> {
    return this.request(pathOf(['players'], { name }), PlayerList);
  }

  readRun(id: string, token: string | undefined): Promise<RunSummary> {
    return this.request(pathOf(['runs', id]), RunSummary, { token });
  }

  /** Only a league's board needs the token. */
  readBoard(game: string, variant: string, query: BoardQuery, token?: string): Promise<BoardPage> {
    return this.request(pathOf(['boards', game, variant], query), BoardPage, { token: query.league && token });
  }

  async readReplay(id: string, token: string | undefined): Promise<AnyReplay> {
    return replayInFile(await this.request(pathOf(['runs', id, 'replay']), AnyReplayFile, { token }));
  }

  createRoom(body: RoomRequest, token: string): Promise<NewRoom> {
    return this.request('/rooms', NewRoom, { method: 'POST', token, body });
  }

  readRoom(code: string): Promise<RoomSummary> {
    return this.request(pathOf(['rooms', code]), RoomSummary);
  }

  roomSocketUrl(code: string): string {
    return location.origin.replace(/^http/, 'ws') + this.#root + pathOf(['rooms', code, 'socket']);
  }

  /** The routes of leagues and passkeys are in files of their own, so that a first game need not fetch their schemas. */
  async request<Answer>(
    path: string,
    schema: ZodMiniType<Answer>,
    { method = 'GET', token, body, timeoutMs = TIMEOUT_MS, outlivesPage = false }: RequestParts = {},
  ): Promise<Answer> {
    const text = JSON.stringify(body);
    const response = await fetch(this.#root + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      body: text,
      keepalive: outlivesPage && text.length <= MOST_KEPT_ALIVE,
      signal: AbortSignal.timeout(timeoutMs),
    }).catch(() => undefined);
    if (!response) throw new ApiError();
    // A proxy or a hotel's sign-in page may answer in our place, so nothing is believed until it is parsed.
    const json: unknown = response.status === 204 ? undefined : await response.json().catch(() => null);
    const answer = schema.safeParse(json);
    if (response.ok && answer.success) return answer.data;
    throw new ApiError(Problem.safeParse(json).data, 1000 * (Number(response.headers.get('retry-after')) || 0));
  }
}

export function pathOf(parts: readonly string[], query: Record<string, string | number | undefined> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `/${parts.map(encodeURIComponent).join('/')}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}
