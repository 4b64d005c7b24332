import { BOARDROOM, bigCopier } from '@out-of-order/games/printers';
import { DECOR } from '../../../office/departments/boardroom/decor.ts';
import { withFight } from '../copier/diagnose.ts';
import { words } from '../copier/words.ts';
import { badgeDoorsView } from '../mechanics/badge-doors.tsx';
import { bigCopierView } from '../mechanics/big-copier.tsx';
import { coffeeView } from '../mechanics/coffee.tsx';
import { conveyorsView } from '../mechanics/conveyors.tsx';
import { copiedInternsView } from '../mechanics/copied-interns.tsx';
import { dashView } from '../mechanics/dash.tsx';
import { deniedStampView } from '../mechanics/denied-stamp.tsx';
import { liftPadsView } from '../mechanics/lift-pads.tsx';
import { managerView } from '../mechanics/manager.tsx';
import { nappersView } from '../mechanics/nappers.tsx';
import { paperVolleysView } from '../mechanics/paper-volleys.tsx';
import { plugView } from '../mechanics/plug.tsx';
import { suppliesView } from '../mechanics/supplies.tsx';
import { votesView } from '../mechanics/votes.tsx';
import { createShiftClient } from './shift-client.tsx';
import { hasOverflowed, stepsLeft } from './shift-level.ts';
import { TUNE } from './tunes/boardroom.ts';

const usual = createShiftClient({
  shifts: BOARDROOM,
  decor: DECOR,
  tune: TUNE,
  views: [
    conveyorsView,
    badgeDoorsView,
    dashView,
    suppliesView,
    coffeeView,
    nappersView,
    plugView,
    liftPadsView,
    managerView,
    votesView,
    // The briefing shows the last two, and should not give the later phases away.
    deniedStampView,
    copiedInternsView,
    bigCopierView,
    paperVolleysView,
  ],
});

export const client: typeof usual = {
  ...usual,
  headline(state) {
    if (!state.rules.mechanics.includes(bigCopier.name)) return usual.headline(state);
    if (!hasOverflowed(state)) return words.won;
    return stepsLeft(state) > 0 ? words.lost : words.late;
  },
  loadDiagnosis: async () => withFight(await usual.loadDiagnosis()),
};
