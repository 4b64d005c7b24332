import { POST_ROOM } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/post-room/decor.ts';
import { conveyorsView } from '../mechanics/conveyors.tsx';
import { hatchView } from '../mechanics/hatch.tsx';
import { createShiftClient } from './shift-client.tsx';
import { TUNE } from './tunes/post-room.ts';

export const client = createShiftClient({
  shifts: POST_ROOM,
  decor: DECOR,
  tune: TUNE,
  views: [hatchView, conveyorsView],
});
