import { ARCHIVES } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/archives/decor.ts';
import { TUNE } from '../audio/tune.ts';
import { createShiftClient } from './shift-client.tsx';

export const client = createShiftClient({ shifts: ARCHIVES, decor: DECOR, tune: TUNE, views: [] });
