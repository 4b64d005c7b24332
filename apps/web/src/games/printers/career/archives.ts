import { ARCHIVES } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/archives/decor.ts';
import { dashView } from '../mechanics/dash.tsx';
import { mailCartView } from '../mechanics/mail-cart.tsx';
import { nappersView } from '../mechanics/nappers.tsx';
import { shelvesView } from '../mechanics/shelves.tsx';
import { turnstilesView } from '../mechanics/turnstiles.tsx';
import { createShiftClient } from './shift-client.tsx';
import { TUNE } from './tunes/archives.ts';

export const client = createShiftClient({
  shifts: ARCHIVES,
  decor: DECOR,
  tune: TUNE,
  views: [dashView, turnstilesView, shelvesView, nappersView, mailCartView],
});
