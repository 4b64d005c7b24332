import { SALES } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/sales/decor.ts';
import { badgeDoorsView } from '../mechanics/badge-doors.tsx';
import { conveyorsView } from '../mechanics/conveyors.tsx';
import { dashView } from '../mechanics/dash.tsx';
import { turnstilesView } from '../mechanics/turnstiles.tsx';
import { createShiftClient } from './shift-client.tsx';
import { TUNE } from './tunes/sales.ts';

export const client = createShiftClient({
  shifts: SALES,
  decor: DECOR,
  tune: TUNE,
  views: [conveyorsView, badgeDoorsView, turnstilesView, dashView],
});
