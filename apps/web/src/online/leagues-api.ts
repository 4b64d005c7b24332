import type { AnyReplay } from '@out-of-order/engine';
import {
  AnyReplayFile,
  Invitation,
  League,
  type LeagueChange,
  LeagueList,
  type LeagueRequest,
  NamedLeague,
  NewLeague,
  OwnRound,
  replayInFile,
  Tournament,
  type TournamentRequest,
  TvView,
} from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { Store } from '../storage/store.ts';
import { pathOf, type RequestParts } from './api.ts';
import type { Online } from './online.ts';

type Parts = Pick<Online, 'api' | 'account' | 'clock' | 'tokens'> & Pick<Store, 'memory'>;

/** The routes of leagues, for this browser's player. Only making or joining a league makes a player. */
export class LeaguesApi {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async list(): Promise<LeagueList['leagues']> {
    return this.#token ? (await this.#request(['leagues'], LeagueList)).leagues : [];
  }

  create(body: LeagueRequest): Promise<NewLeague> {
    const { account, api } = this.#parts;
    return account.asPlayer((token) => api.request('/leagues', NewLeague, { method: 'POST', token, body }));
  }

  readInvitation(code: string): Promise<Invitation> {
    return this.#parts.api.request(pathOf(['invitations', code]), Invitation, { token: this.#token });
  }

  join(code: string): Promise<NamedLeague> {
    const { account, api } = this.#parts;
    return account.asPlayer((token) =>
      api.request('/leagues/join', NamedLeague, { method: 'POST', token, body: { code } }),
    );
  }

  async read(id: string): Promise<League> {
    return this.#timed(await this.#request(['leagues', id], League));
  }

  change(id: string, body: LeagueChange): Promise<League> {
    return this.#request(['leagues', id], League, { method: 'PATCH', body });
  }

  replace(id: string, secret: 'code' | 'tv-key'): Promise<League> {
    return this.#request(['leagues', id, secret], League, { method: 'POST' });
  }

  removeMember(id: string, playerId: string): Promise<undefined> {
    return this.#request(['leagues', id, 'members', playerId], z.undefined(), { method: 'DELETE' });
  }

  delete(kind: 'leagues' | 'tournaments', id: string): Promise<undefined> {
    return this.#request([kind, id], z.undefined(), { method: 'DELETE' });
  }

  startTournament(leagueId: string, body: TournamentRequest): Promise<Tournament> {
    return this.#request(['leagues', leagueId, 'tournaments'], Tournament, { method: 'POST', body });
  }

  readTournament(id: string): Promise<Tournament> {
    return this.#request(['tournaments', id], Tournament);
  }

  async readRound(id: string): Promise<OwnRound> {
    return this.#timed(await this.#request(['rounds', id], OwnRound));
  }

  closeRound(id: string): Promise<undefined> {
    return this.#request(['rounds', id, 'close'], z.undefined(), { method: 'POST' });
  }

  async readTv(key: string): Promise<TvView> {
    return this.#timed(await this.#parts.api.request(pathOf(['tv', key]), TvView));
  }

  async readTvReplay(key: string, run: string): Promise<AnyReplay> {
    return replayInFile(await this.#parts.api.request(pathOf(['tv', key, 'replays', run]), AnyReplayFile));
  }

  get #token(): string | undefined {
    return this.#parts.memory.identity.refresh()?.token;
  }

  #request<Answer>(path: string[], schema: z.ZodMiniType<Answer>, parts: RequestParts = {}): Promise<Answer> {
    const { api, tokens } = this.#parts;
    return tokens.withLatest(this.#token ?? '', (token) => api.request(pathOf(path), schema, { ...parts, token }));
  }

  #timed<Answer extends { now: string }>(answer: Answer): Answer {
    this.#parts.clock.correct(answer.now);
    return answer;
  }
}
