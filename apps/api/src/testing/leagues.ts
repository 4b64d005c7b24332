import { standFor, startApi } from './harness.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** A league that Ada has made, and Ben and Cat have joined in that order. Zed is a stranger. */
export async function startLeague(options = {}) {
  const api = await startApi(options);
  const players = [];
  for (const name of ['Ada', 'Ben', 'Cat', 'Zed']) players.push(await api.newPlayer(name));
  const [ada, ben, cat, zed] = players;
  const post = (as, path, body) => api.call('POST', `/api${path}`, { as, body });
  const league = (await post(ada, '/leagues', { name: 'Third Floor' })).body;
  const path = `/api/leagues/${league.id}`;
  const join = (as, code = league.code) => post(as, '/leagues/join', { code });
  for (const member of [ben, cat]) await join(member);

  /** Open from now for an hour, unless told otherwise. */
  const round = (changes = {}, { from = 0, to = from + HOUR } = {}) => ({
    game: 'printers',
    variant: 'classic',
    opensAt: new Date(api.clock().getTime() + from).toISOString(),
    closesAt: new Date(api.clock().getTime() + to).toISOString(),
    tries: 3,
    ...changes,
  });
  const propose = (rounds, as = ada, more = {}) =>
    post(as, `/leagues/${league.id}/tournaments`, { name: 'Friday Cup', rounds, ...more });
  const ask = (as, { id, game, variant }, number = 1) =>
    post(as, '/tickets', { game, variant, round: id, try: number });
  const readTournament = async ({ id }, as = ada) => (await api.get(`/api/tournaments/${id}`, { as })).body;

  return {
    ...{ api, ada, ben, cat, zed, league, path, post, join, round, propose, ask, readTournament },
    read: async (as = ada) => (await api.get(path, { as })).body,
    remove: (as, member) => api.call('DELETE', `${path}/members/${member.id}`, { as }),
    start: async (...rounds) => (await propose(rounds.length > 0 ? rounds : [round()])).body,
    /** Gives the receipt of a try that scores `steps`. */
    async play(as, played, steps, number = 1) {
      const ticket = (await ask(as, played, number)).body;
      api.pass(Math.ceil((steps * 1000) / 60));
      return (await api.submit(as, ticket, standFor(steps))).body;
    },
    standings: async (tournament, as = ada) =>
      (await readTournament(tournament, as)).standings.map(
        ({ rank, player, points }) => `${rank} ${player.name} ${points}`,
      ),
  };
}

/** Counts the answers by their status and their problem's code. */
export function tally(responses) {
  const counts = {};
  for (const { status, body } of responses) {
    const kind = status < 400 ? status : body.code;
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}
