import { startApi } from './harness.ts';

/** Ada has 50 and 200, and Ben 100. */
export async function withRuns() {
  const api = await startApi();
  const [ada, ben] = [await api.newPlayer('Ada'), await api.newPlayer('Ben')];
  await api.score(ada, 50);
  await api.score(ben, 100);
  const best = await api.score(ada, 200);
  const rows = async (query) => {
    api.pass(1000);
    return (await api.board(query)).entries.map(({ rank, player, score }) => `${rank} ${player.name} ${score}`);
  };
  return { api, ada, ben, best, rows };
}
