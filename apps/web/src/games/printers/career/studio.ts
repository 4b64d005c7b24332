import { STUDIO } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/studio/decor.ts';
import { coffeeView } from '../mechanics/coffee.tsx';
import { conveyorsView } from '../mechanics/conveyors.tsx';
import { dashView } from '../mechanics/dash.tsx';
import { secondThoughtsView } from '../mechanics/second-thoughts.tsx';
import { spillsView } from '../mechanics/spills.tsx';
import { suppliesView } from '../mechanics/supplies.tsx';
import { createShiftClient } from './shift-client.tsx';
import { TUNE } from './tunes/studio.ts';

export const client = createShiftClient({
  shifts: STUDIO,
  decor: DECOR,
  tune: TUNE,
  views: [dashView, suppliesView, secondThoughtsView, coffeeView, spillsView, conveyorsView],
});
