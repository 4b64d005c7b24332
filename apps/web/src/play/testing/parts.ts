import { vi } from 'vitest';

export const TICKET = {
  isRanked: true,
  seed: 7,
  ticket: 'ticket',
  token: 'token',
  expiresAt: '2999-01-01T00:00:00.000Z',
};

const spies = (...names) => Object.fromEntries(names.map((name) => [name, vi.fn()]));

/** A session's surroundings, with no picture and no sound. */
export function partsFor(
  client,
  { requestTicket = async () => TICKET, best = undefined, rival = undefined, now = 0, isOwn = true } = {},
) {
  return {
    client: { gauge: { read: () => 0 }, createControls: () => ({}), ...client },
    plan: { variant: client.game.variants[0].name },
    seat: spies('forgetTaps'),
    findRival: async () => rival,
    scene: spies('show', 'react', 'end', 'celebrate', 'update'),
    audio: spies('react', 'update', 'end'),
    requestTicket,
    isCovered: () => false,
    now: () => now,
    isOwnToken: () => isOwn,
    readBest: () => best,
    ...spies('cue', 'submit', 'writeBest'),
  };
}
