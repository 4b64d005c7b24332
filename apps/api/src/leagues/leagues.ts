import {
  featuredOf,
  type Invitation,
  LEAGUE_LIMITS,
  type League,
  type LeagueChange,
  type LeagueList,
  type LeagueRequest,
  type NamedLeague,
  type NewLeague,
  readLeagueCode,
  type TvView,
} from '@out-of-order/protocol';
import type { Database, LeagueRow, Queries, Reads } from '../database/database.ts';
import { idForRequest } from '../lib/ids.ts';
import { explainDeletedPlayer } from '../players/players.ts';
import { drawFreeCode, drawTvKey } from './codes.ts';
import { checkedName, LeagueError, noSuch } from './league-error.ts';
import {
  countMembers,
  deleteMember,
  expectMember,
  expectOwner,
  findMembers,
  findOwner,
  insertMember,
  isMember,
  updateOwner,
} from './members.ts';
import { disband, purgeIfDeserted } from './removal.ts';
import { findTournaments, readTournament, settleTournaments } from './results.ts';

const HAS_MEMBERS = { members: { some: {} } } as const;

/** Every change holds the write lock, so no limit can be passed by asking many times at once, on any number of servers. */
export class Leagues {
  readonly #database: Database;
  readonly #clock: () => Date;

  constructor(database: Database, clock: () => Date) {
    this.#database = database;
    this.#clock = clock;
  }

  create(playerId: string, request: LeagueRequest): Promise<NewLeague> {
    const [id, name, now] = [idForRequest(playerId, request.requestId), checkedName(request.name), this.#clock()];
    return this.#database
      .write(async (queries) => {
        const made = await queries.league.findUnique({ where: { id } });
        if (made) return expectMember(queries, id, playerId).then(() => made);
        await expectRoomForLeague(queries, playerId);
        const data = { id, name, code: await drawFreeCode(queries), tvKey: drawTvKey(), createdAt: now };
        const league = await queries.league.create({ data });
        await insertMember(queries, { leagueId: id, playerId, isOwner: true, joinedAt: now });
        return league;
      })
      .catch(explainDeletedPlayer);
  }

  /** What the holder of a code may know before they join. */
  async readInvitation(typedCode: string, playerId: string | undefined): Promise<Invitation> {
    const { tables } = this.#database;
    const { id, name } = await findByCode(tables, typedCode);
    const isIn = playerId !== undefined && (await isMember(tables, id, playerId));
    return { name, memberCount: await countMembers(tables, id), ...(isIn && { id }) };
  }

  /** Joining again changes nothing. */
  join(playerId: string, typedCode: string): Promise<NamedLeague> {
    return this.#database
      .write(async (queries) => {
        const league = await findByCode(queries, typedCode);
        if (await isMember(queries, league.id, playerId)) return league;
        await expectRoomForLeague(queries, playerId);
        if ((await countMembers(queries, league.id)) >= LEAGUE_LIMITS.members)
          throw new LeagueError('full', `The league is full. It may have ${LEAGUE_LIMITS.members} members.`);
        await insertMember(queries, { leagueId: league.id, playerId, isOwner: false, joinedAt: this.#clock() });
        return league;
      })
      .catch(explainDeletedPlayer);
  }

  /** In the order in which the player joined them. */
  list(playerId: string): Promise<LeagueList> {
    const now = this.#clock();
    return this.#database.read(async (queries) => {
      const memberships = await queries.membership.findMany({
        where: { playerId },
        orderBy: { serial: 'asc' },
        select: { league: { include: { tournaments: { where: { opensAt: { lte: now }, endsAt: { gt: now } } } } } },
      });
      const leagues: LeagueList['leagues'] = [];
      for (const { league } of memberships) {
        const running = featuredOf(league.tournaments, now.getTime())?.name ?? null;
        leagues.push({
          id: league.id,
          name: league.name,
          memberCount: await countMembers(queries, league.id),
          running,
        });
      }
      return { leagues };
    });
  }

  expectMember(id: string, playerId: string): Promise<void> {
    return expectMember(this.#database.direct.tables, id, playerId);
  }

  /** The same for every member. The caller checks who may read it. */
  async read(id: string): Promise<League> {
    const now = this.#clock();
    await settleTournaments(this.#database, id, now);
    return this.#database.read(async (queries) => {
      const [league, owner] = [await queries.league.findUnique({ where: { id } }), await findOwner(queries, id)];
      if (!league || !owner) throw noSuch('league');
      const [members, tournaments] = [await findMembers(queries, id), await findTournaments(queries, id)];
      return { ...league, owner, members, tournaments, now: now.toISOString() };
    });
  }

  async findByTvKey(key: string): Promise<LeagueRow> {
    const where = { tvKey: key.toLowerCase(), ...HAS_MEMBERS };
    const league = await this.#database.tables.league.findUnique({ where });
    if (!league) throw new LeagueError('not-found', 'No league has this TV link. Its owner may have replaced it.');
    return league;
  }

  async readForTv(key: string): Promise<TvView> {
    const now = this.#clock();
    const { id, name, code, tvShowsCode } = await this.findByTvKey(key);
    await settleTournaments(this.#database, id, now);
    return this.#database.read(async (queries) => {
      const featured = featuredOf(await queries.tournament.findMany({ where: { leagueId: id } }), now.getTime());
      return {
        name,
        code: tvShowsCode ? code : null,
        members: await findMembers(queries, id),
        tournament: featured ? await readTournament(queries, featured, now) : null,
        now: now.toISOString(),
      };
    });
  }

  change(id: string, playerId: string, { name, owner, tvShowsCode }: LeagueChange): Promise<League> {
    return this.#asOwner(id, playerId, async (queries) => {
      const data = { name: name === undefined ? undefined : checkedName(name), tvShowsCode };
      await queries.league.update({ where: { id }, data });
      if (owner !== undefined) await updateOwner(queries, id, owner);
    });
  }

  replaceCode(id: string, playerId: string): Promise<League> {
    return this.#asOwner(id, playerId, async (queries) =>
      queries.league.update({ where: { id }, data: { code: await drawFreeCode(queries) } }),
    );
  }

  replaceTvKey(id: string, playerId: string): Promise<League> {
    return this.#asOwner(id, playerId, ({ league }) => league.update({ where: { id }, data: { tvKey: drawTvKey() } }));
  }

  /** Anyone may remove themselves, and the owner anyone. The league goes with its last member. */
  async removeMember(id: string, askerId: string, memberId: string): Promise<void> {
    await this.#database.write(async (queries) => {
      await (askerId === memberId ? expectMember : expectOwner)(queries, id, askerId);
      await deleteMember(queries, id, memberId, this.#clock());
    });
    await purgeIfDeserted(this.#database, id);
  }

  delete(id: string, playerId: string): Promise<void> {
    return disband(this.#database, id, (queries) => expectOwner(queries, id, playerId));
  }

  async #asOwner(id: string, playerId: string, change: (queries: Queries) => Promise<unknown>): Promise<League> {
    await this.#database.write((queries) => expectOwner(queries, id, playerId).then(() => change(queries)));
    return this.read(id);
  }
}

async function findByCode({ league }: Reads, typed: string): Promise<LeagueRow> {
  const code = readLeagueCode(typed);
  if (!code) throw new LeagueError('not-found', "That is not a league's code. One has eight letters, like WDJB-MJHT.");
  const found = await league.findUnique({ where: { code, ...HAS_MEMBERS } });
  if (!found) throw new LeagueError('wrong-code', 'No league has that code. Its owner may have replaced it.');
  return found;
}

async function expectRoomForLeague({ membership }: Reads, playerId: string): Promise<void> {
  if ((await membership.count({ where: { playerId } })) >= LEAGUE_LIMITS.perPlayer)
    throw new LeagueError('too-many', `A player may be in ${LEAGUE_LIMITS.perPlayer} leagues. Leave one first.`);
}
