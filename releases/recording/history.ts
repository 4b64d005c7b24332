import { mock } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { DAY_MS, type NewPlayer } from '@out-of-order/protocol';
import { ask, type Question } from '../lib/exchanges.ts';
import type { Office, Played } from './office.ts';

/** The history ends 33 days later, on a Tuesday. */
export const FIRST_DAY = new Date('2029-12-06T12:00:00Z');
export const KEEP_REPLAYS_DAYS = '30';

const PRINTERS = { game: 'printers', variant: 'classic', daily: false };
const DAILY = { ...PRINTERS, daily: true };
const AFTER_HOURS = { game: 'roguelike', variant: 'classic-8x8', daily: false };
/** Enough to score in each game. */
const STEPS: Readonly<Record<string, number>> = { roguelike: 20, bungeoppang: 1200 };

/** Fills a server with every kind of row. Gives the changes that show whether those rows still do their jobs. */
export async function liveHistory(office: Office): Promise<Question[]> {
  const { server } = office;
  const send = ({ token }: NewPlayer, body: unknown): Question => ({ request: 'POST /api/runs', key: token, body });

  const ada = await office.join('Ada');
  const minjun = await office.join('김민준');
  const outdone = await office.play(ada, PRINTERS, 60);
  await office.play(ada, PRINTERS, 300);
  const expired = office.playOut(await office.begin(ada, PRINTERS), 30);
  const lateDaily = await office.begin(minjun, DAILY);

  // Last week: a daily that comes too late for its board.
  server.pass(29 * DAY_MS);
  await office.finish(minjun, lateDaily, 90);
  await office.play(minjun, PRINTERS, 4200);

  // Yesterday: a daily that can now be watched, and begins a streak.
  server.pass(3 * DAY_MS);
  await office.play(ada, DAILY, 120);

  // Today: every board, a tie, and a run that was paused.
  server.pass(DAY_MS);
  for (const setup of office.bots.setups) await office.play(ada, setup, STEPS[setup.game] ?? 150);
  const nameless = await office.join();
  const tied = await office.play(nameless, PRINTERS, 300);
  const layla = await office.join('ليلى');
  const paused = await office.begin(layla, PRINTERS);
  server.pass(10 * 60_000);
  await office.finish(layla, paused, 400);
  await office.play(layla, PRINTERS, 100);

  // Players who have never played, have a new name, have a new token, or have left.
  const zoe = await office.join('Zoe');
  await office.do({ request: 'PATCH /api/players/me', key: zoe.token, body: { name: 'Zoë 🖨️' } });
  const leaked = await office.join("Ngọc O'Neil");
  office.players.push(await office.do({ request: 'POST /api/players/me/token', key: leaked.token }));
  const leaver = await office.join('Leaver');
  await office.play(leaver, PRINTERS, 500);
  await office.do({ request: 'DELETE /api/players/me', key: leaver.token });

  // Moderation: a hidden run, a banned player, and open reports of a run and of a name.
  const hidden = await office.play(nameless, PRINTERS, 600);
  await office.do({ command: ['moderate', 'hide', hidden.id] });
  const banned = await office.join('Mallory');
  await office.play(banned, PRINTERS, 700);
  await office.do({ command: ['moderate', 'ban', banned.id] });
  await office.do({ request: 'POST /api/reports', key: ada.token, body: { run: tied.id, reason: 'It’s my "run".' } });
  server.pass(1000);
  await office.do({ request: 'POST /api/reports', key: ada.token, body: { player: zoe.id } });

  const unsent: Question[] = [];
  for (const setup of [PRINTERS, DAILY, AFTER_HOURS])
    unsent.push(send(layla, office.playOut(await office.begin(layla, setup), STEPS[setup.game] ?? 450)));
  await awaitCleanUp(office, outdone);

  return [
    send(nameless, tied.submission),
    send(nameless, { ...hidden.submission, ticket: tied.ticket.id }),
    send(ada, expired),
    ...unsent,
    ...[PRINTERS, DAILY].map((body) => ({ request: 'POST /api/tickets', key: zoe.token, body })),
    { request: 'POST /api/tickets', key: banned.token, body: PRINTERS },
    // Stored names, as they are and in disguise. The third begins with a Cyrillic letter.
    ...['Ada', 'ADA', '\u0410da', 'Ａda', '김민준', 'ليلى', 'Zoë 🖨️', 'Mallory', nameless.name, 'Leaver', undefined].map(
      (name) => ({ request: 'POST /api/players', body: { name } }),
    ),
    { request: 'PATCH /api/players/me', key: ada.token, body: { name: 'ADA' } },
    { request: 'POST /api/reports', key: ada.token, body: { player: zoe.id, reason: 'A second thought' } },
    { request: 'POST /api/players/me/token', key: zoe.token },
    { request: 'GET /api/players/me', key: zoe.token },
    { request: 'DELETE /api/players/me', key: minjun.token },
    { command: ['moderate', 'restore', hidden.id] },
    { command: ['moderate', 'unban', banned.id] },
    { command: ['moderate', 'reports'] },
    ...['', '?period=week', '?period=daily', '?live=true'].map((query) => ({
      request: `GET /api/boards/printers/classic${query}`,
    })),
    ...[layla, banned, minjun].map(({ id }) => ({ request: `GET /api/players/${id}` })),
  ];
}

/** Has the server drop an old replay. Only a timer starts its clean-up, some minutes after the server does. */
async function awaitCleanUp({ server }: Office, { id }: Played): Promise<void> {
  await server.stop();
  mock.timers.enable({ apis: ['setTimeout'] });
  await server.start();
  mock.timers.tick(DAY_MS / 2);
  mock.timers.reset();
  for (let tries = 0; (await ask(server, { request: `GET /api/runs/${id}/replay` })).status === 200; tries++) {
    if (tries > 100) throw new Error('The clean-up did not drop the old replay.');
    await setTimeout(100);
  }
}
