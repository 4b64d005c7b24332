import { DAY_MS } from '@out-of-order/protocol';
import { setBanned } from '../moderation/actions.ts';
import { packInputs } from '../verification/packed-inputs.ts';
import { SEED, standFor } from './harness.ts';

/** A player with more runs and entries than one write takes: on each day, two dailies and an ordinary run. */
export async function addVeteran(api, days) {
  const veteran = await api.newPlayer();
  const playerId = veteran.id;
  const runs = Array.from({ length: 3 * days }, (_, index) => ({
    id: `${playerId}-${index}`,
    score: 1 + ((index * 37) % 101),
    daily: index % 3 > 0,
    at: new Date(api.clock().getTime() - (days - Math.floor(index / 3)) * DAY_MS),
  }));
  const setup = { playerId, game: 'printers', variant: 'classic', rules: 1, seed: SEED };
  await api.tables.ticket.createMany({
    data: runs.map(({ id, daily, at }) => ({ ...setup, id, daily, issuedAt: at, expiresAt: at })),
  });
  await api.tables.run.createMany({
    data: runs.map(({ id, score, at }) => ({
      ...{ id, ticketId: id, playerId, score, steps: score + 1, hash: '', live: score % 2 === 0 },
      ...{ personalBest: false, playedAt: at, inputs: packInputs(standFor(score).inputs) },
    })),
  });
  await setBanned(api.database, playerId, false);
  return veteran;
}
