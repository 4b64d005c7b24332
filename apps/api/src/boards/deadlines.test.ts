import { closingTimeOf, DAY_MS, dayOfTicket } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { standFor, startApi } from '../testing/harness.ts';

test.each([0, DAY_MS - 1])(
  'a client can work out the day and deadline of a ticket issued %i ms into a day',
  async (ms) => {
    const api = await startApi();
    const ada = await api.newPlayer('Ada');
    api.pass(ms);
    const daily = { game: 'printers', variant: 'classic', daily: true };
    const [inTime, late] = [await api.newTicket(ada, daily), await api.newTicket(ada, daily)];
    expect(dayOfTicket(inTime)).toBe('2030-01-07');

    api.pass(closingTimeOf(dayOfTicket(inTime)) - api.clock().getTime());
    expect((await api.submit(ada, inTime, standFor(10))).body.rank).toBe(1);
    api.pass(1);
    expect((await api.submit(ada, late, standFor(20))).body.rank).toBeNull();
  },
);
