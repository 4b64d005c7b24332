import { isOpen, SERVER_ROOM, tileAt } from '@out-of-order/games/printers';
import { expect, it } from 'vitest';
import { layTracks } from './wiring.ts';

it.each(SERVER_ROOM.game.variants)(
  'joins each socket of $name to its own printers, over free floor',
  ({ versions }) => {
    const { floor, banks, printers, rules } = SERVER_ROOM.game.start(versions[0], { seed: 1, daily: false });
    rules.plug.banks.forEach((wired, bank) => {
      const own = wired.map((index) => printers[index]);
      const reached = new Set([tileAt(floor, banks[bank].socket)]);
      const spans = layTracks(floor, banks[bank].socket, own);
      for (const { from, to } of spans) {
        expect(reached).toContain(tileAt(floor, from));
        reached.add(tileAt(floor, to));
      }
      const ends = spans.filter(({ to }) => !isOpen(floor, to)).map(({ to }) => tileAt(floor, to));
      expect(new Set(ends)).toEqual(new Set(own.map((printer) => tileAt(floor, printer))));
    });
  },
);
