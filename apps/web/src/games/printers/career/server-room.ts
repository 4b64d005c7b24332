import { SERVER_ROOM } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/server-room/decor.ts';
import { TUNE } from '../audio/tune.ts';
import { createShiftClient } from './shift-client.tsx';

export const client = createShiftClient({ shifts: SERVER_ROOM, decor: DECOR, tune: TUNE, views: [] });
