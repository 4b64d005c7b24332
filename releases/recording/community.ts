// The part of a history in which players meet: teams, a league and its tournaments, a bot, and a passkey.
import { setTimeout } from 'node:timers/promises';
import { GIVE_UP } from '@out-of-order/engine';
import {
  type League,
  LOOK_PARTS,
  type NewPlayer,
  type PlayerProfile,
  type Receipt,
  type Round,
  type Ticket,
  type Tournament,
} from '@out-of-order/protocol';
import { Authenticator } from '../../apps/api/src/testing/authenticator.ts';
import { HOUR_MS } from '../../scripts/lib/office-league.ts';
import { RoomBot } from '../../scripts/lib/room-bot.ts';
import type { Question } from '../lib/exchanges.ts';
import type { Office } from './office.ts';

/** Passkeys belong to this address, whichever port the server has. */
export const PUBLIC_URL = 'http://localhost';

const CLASSIC = { game: 'printers', variant: 'classic', daily: false };
const OVERTIME = { ...CLASSIC, variant: 'overtime' };

/** Gives the reads that show these rows. */
export async function liveTogether(office: Office): Promise<Question[]> {
  const [host, guest] = [await office.join('Ines'), await office.join('Tomás')];
  const look = Object.fromEntries(Object.entries(LOOK_PARTS).map(([part, [first]]) => [part, first]));
  await office.do({ request: 'PUT /api/players/me/look', key: host.token, body: { ...look, outfit: 'overalls' } });

  const bot = await office.do<NewPlayer>({ request: 'POST /api/players', body: { name: 'Toner Bot', bot: true } });
  office.players.push(bot);
  await office.play(bot, CLASSIC, 200);

  const teamRuns = [await playOnOneScreen(office, host), await playInRoom(office, [host, guest])];
  const ofLeague = await runLeague(office, host, guest);
  await signInElsewhere(office, host);
  return [
    'boards/printers/classic?rules=current&bots=true',
    'boards/printers/overtime?rules=current&seats=2',
    ...teamRuns.flatMap((id) => [`runs/${id}`, `runs/${id}/replay`]),
    'career',
    'players/me/passkeys',
    ...ofLeague,
  ].map((path) => ({ request: `GET /api/${path}`, key: host.token }));
}

/** Gives the run's id. */
async function playOnOneScreen(office: Office, { token: key }: NewPlayer): Promise<string> {
  const body = { ...OVERTIME, rules: 'current', seats: 2 };
  const ticket = await office.do<Ticket>({ request: 'POST /api/tickets', key, body });
  office.server.pass(1000);
  const log = [
    [0, 60],
    [GIVE_UP, 1],
  ];
  const submission = { ticket: ticket.id, seats: [log, log], score: 60 };
  return (await office.do<Receipt>({ request: 'POST /api/runs', key, body: submission })).id;
}

/** The team gives up as soon as it has begun. Gives the run's id. */
async function playInRoom(office: Office, [host, guest]: [NewPlayer, NewPlayer]): Promise<string> {
  const { code } = await office.do<{ code: string }>({ request: 'POST /api/rooms', key: host.token, body: OVERTIME });
  const clients = [host, guest].map(({ token }) => new RoomBot(office.server.url, code, token).client);
  const sendAll = (message: Parameters<RoomBot['client']['send']>[0]): void => {
    for (const client of clients) client.send(message);
  };
  await until(() => clients.every(({ isLinked }) => isLinked.value));
  sendAll({ type: 'ready', isReady: true });
  await until(() => clients.every(({ run }) => run.value));
  // Past the count-in.
  await setTimeout(4000);
  sendAll({ type: 'give-up', givesUp: true });
  const profile = (): Promise<PlayerProfile> => office.do({ request: `GET /api/players/${guest.id}` });
  const { id } = await until(async () => (await profile()).teamRuns?.[0]);
  for (const client of clients) client.leave();
  return id;
}

/** One tournament is won, and another is under way, from which a member has left. Gives the paths that show them. */
async function runLeague(office: Office, owner: NewPlayer, member: NewPlayer): Promise<string[]> {
  const key = owner.token;
  const found = (name: string): Promise<League> => office.do({ request: 'POST /api/leagues', key, body: { name } });
  const [{ id, code }, quiet] = [await found('Third Floor'), await found('Basement')];
  await office.do({ request: `PATCH /api/leagues/${quiet.id}`, key, body: { tvShowsCode: false } });
  const leaver = await office.join('Transferred');
  for (const { token } of [member, leaver])
    await office.do({ request: 'POST /api/leagues/join', key: token, body: { code } });
  await office.do({ request: 'POST /api/reports', key: member.token, body: { league: id } });

  function start(name: string, hours: number): Promise<Tournament> {
    const at = (round: number): string =>
      new Date(office.server.now().getTime() + round * hours * HOUR_MS).toISOString();
    const rounds = [3, null].map((tries, round) => ({
      ...CLASSIC,
      opensAt: at(round),
      closesAt: at(round + 1),
      tries,
    }));
    return office.do({ request: `POST /api/leagues/${id}/tournaments`, key, body: { name, rounds } });
  }
  async function tryFirstRound({ rounds }: Tournament, player: NewPlayer, steps: number): Promise<void> {
    const setup = { ...CLASSIC, round: (rounds[0] as Round).id, try: 1 };
    const body = office.playOut(await office.begin(player, setup), steps);
    await office.do({ request: 'POST /api/runs', key: player.token, body });
  }

  const won = await start('Morning Cup', 0.25);
  await tryFirstRound(won, owner, 240);
  await tryFirstRound(won, member, 120);
  office.server.pass(HOUR_MS);
  const underWay = await start('Long Cup', 48);
  for (const player of [member, leaver]) await tryFirstRound(underWay, player, 180);
  await office.do({ request: `DELETE /api/leagues/${id}/members/${leaver.id}`, key: leaver.token });
  // Reading a league settles its tournaments that have ended.
  const { tvKey } = await office.do<League>({ request: `GET /api/leagues/${id}`, key });
  return [
    'leagues',
    ...[id, quiet.id].map((each) => `leagues/${each}`),
    ...[won, underWay].map((each) => `tournaments/${each.id}`),
    `invitations/${code}`,
    `tv/${tvKey}`,
  ];
}

/** Adds a passkey that is never used, and another that signs a device in. */
async function signInElsewhere(office: Office, { token: key }: NewPlayer): Promise<void> {
  const [unused, used] = [new Authenticator(PUBLIC_URL), new Authenticator(PUBLIC_URL)];
  for (const authenticator of [unused, used]) {
    const credential = authenticator.create(await office.do({ request: 'POST /api/players/me/passkeys/options', key }));
    await office.do({ request: 'POST /api/players/me/passkeys', key, body: { credential, label: 'Laptop' } });
    office.server.pass(1000);
  }
  const credential = used.get(await office.do({ request: 'POST /api/sign-in/options' }));
  office.players.push(await office.do({ request: 'POST /api/sign-in', body: { credential } }));
}

/** A room and a passkey's challenge last minutes, so these rows are made just before the backup. */
export async function leaveLooseEnds(office: Office, { token: key }: NewPlayer): Promise<void> {
  await office.do({ request: 'POST /api/rooms', key, body: OVERTIME });
  await office.do({ request: 'POST /api/sign-in/options' });
}

async function until<Value>(find: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (let tries = 0; tries < 200; tries++) {
    const found = await find();
    if (found) return found;
    await setTimeout(100);
  }
  throw new Error(`The room never came to this: ${find}`);
}
