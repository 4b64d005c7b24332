import { STUDIO } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/studio/decor.ts';
import { TUNE } from '../audio/tune.ts';
import { createShiftClient } from './shift-client.tsx';

export const client = createShiftClient({ shifts: STUDIO, decor: DECOR, tune: TUNE, views: [] });
