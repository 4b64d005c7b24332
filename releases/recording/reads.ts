import type { BoardPage, RunSummary } from '@out-of-order/protocol';
import { ask, type Question } from '../lib/exchanges.ts';
import type { Office } from './office.ts';

const BUSIEST_BOARD = 'GET /api/boards/printers/classic';

/** Questions that, between them, show every row that an office has made. */
export async function listReads(office: Office): Promise<Question[]> {
  const { players, runs } = office;
  const playerIds = [...new Set(players.map(({ id }) => id))];
  const { next } = await office.do<BoardPage>({ request: `${BUSIEST_BOARD}?limit=2` });
  const boards = new Set<string>();
  for (const { id, ticket } of runs) {
    const { body } = await ask(office.server, { request: `GET /api/runs/${id}` });
    const { day } = body as Partial<RunSummary>;
    const board = `GET /api/boards/${ticket.game}/${ticket.variant}`;
    if (!ticket.daily) boards.add(board);
    if (day) boards.add(`${board}?period=${ticket.daily ? 'daily' : 'week'}&date=${day}`);
  }

  const withoutToken = [
    'GET /api/health',
    'GET /api/games',
    'GET /api/daily',
    ...boards,
    ...['live=true', 'rules=1', 'limit=2', `limit=2&cursor=${next}`].map((query) => `${BUSIEST_BOARD}?${query}`),
    ...playerIds.flatMap((id) => [
      `GET /api/players/${id}`,
      `GET /api/players/${id}/runs?game=printers&variant=classic`,
      `${BUSIEST_BOARD}?limit=1&around=${id}`,
    ]),
    ...runs.flatMap(({ id }) => [`GET /api/runs/${id}`, `GET /api/runs/${id}/replay`]),
  ];
  return [
    ...withoutToken.map((request) => ({ request })),
    ...players.flatMap(({ token }) =>
      ['players/me', 'players/me/export', 'daily'].map((path) => ({ request: `GET /api/${path}`, key: token })),
    ),
    // Today's dailies are withheld from everyone else.
    ...runs
      .filter(({ ticket }) => ticket.daily)
      .map(({ id, player }) => ({ request: `GET /api/runs/${id}/replay`, key: player.token })),
    { command: ['moderate', 'reports'] },
    { command: ['recheck'] },
  ];
}
