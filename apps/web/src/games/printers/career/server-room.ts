import { SERVER_ROOM } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/server-room/decor.ts';
import { coffeeView } from '../mechanics/coffee.tsx';
import { dashView } from '../mechanics/dash.tsx';
import { liftPadsView } from '../mechanics/lift-pads.tsx';
import { plugView } from '../mechanics/plug.tsx';
import { reportWriterView } from '../mechanics/report-writer.tsx';
import { spillsView } from '../mechanics/spills.tsx';
import { createShiftClient } from './shift-client.tsx';
import { TUNE } from './tunes/server-room.ts';

export const client = createShiftClient({
  shifts: SERVER_ROOM,
  decor: DECOR,
  tune: TUNE,
  views: [dashView, coffeeView, spillsView, plugView, liftPadsView, reportWriterView],
});
