import { SALES } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/sales/decor.ts';
import { TUNE } from '../audio/tune.ts';
import { createShiftClient } from './shift-client.tsx';

export const client = createShiftClient({ shifts: SALES, decor: DECOR, tune: TUNE, views: [] });
