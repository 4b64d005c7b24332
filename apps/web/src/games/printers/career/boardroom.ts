import { BOARDROOM } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/boardroom/decor.ts';
import { TUNE } from '../audio/tune.ts';
import { createShiftClient } from './shift-client.tsx';

export const client = createShiftClient({ shifts: BOARDROOM, decor: DECOR, tune: TUNE, views: [] });
