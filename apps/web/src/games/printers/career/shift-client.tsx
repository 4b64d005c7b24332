import type { PrintersEvent, PrintersState, Shifts } from '@out-of-order/games/printers';
import type { Decor } from '../../../office/departments/decor.ts';
import type { GameClient } from '../../../play/game-client.ts';
import type { Lead } from '../../../play/ghost.ts';
import { MechanicViews } from '../../../play/mechanic-view.ts';
import type { Tune } from '../../../stage/sound/music.ts';
import { commonParts } from '../common-parts.ts';
import { createControls } from '../controls.ts';
import { InternFace } from '../hud/coach-pictures.tsx';
import { breakdownsView } from '../mechanics/breakdowns.ts';
import { internsView } from '../mechanics/interns.ts';
import { queueView } from '../mechanics/queue.ts';
import { repairsView } from '../mechanics/repairs.ts';
import { shiftView } from '../mechanics/shift.ts';
import type { View, Views } from '../mechanics/view.ts';
import { wavesView } from '../mechanics/waves.tsx';
import { words as arcadeWords } from '../words.ts';
import { ShiftAudio } from './shift-audio.ts';
import { PagePicture, ShiftHud } from './shift-hud.tsx';
import { findLevelsIn, hasOverflowed } from './shift-level.ts';
import { ShiftScene } from './shift-scene.ts';
import { words } from './words.ts';

export interface DepartmentParts {
  readonly shifts: Shifts;
  readonly decor: Decor;
  readonly tune: Tune;
  /** Beyond those that every shift has, in the order in which a newcomer meets them. */
  readonly views: readonly View[];
}

/** The arcade's coach tells of interns. Career's first lesson has none, so here they need a card. */
const INTERNS: View = {
  ...internsView,
  card: { words: () => words.interns, Picture: InternFace, isPresent: ({ step }) => step > 0 },
};

const JOB: View = {
  ...shiftView,
  card: { words: () => words.job, Picture: PagePicture, isPresent: ({ step }) => step > 0 },
};

const USUAL_VIEWS: readonly View[] = [JOB, INTERNS, breakdownsView, repairsView, queueView, wavesView];

export function createShiftClient({
  shifts,
  decor,
  tune,
  ...own
}: DepartmentParts): GameClient<PrintersState, PrintersEvent> {
  const { game } = shifts;
  const views: Views = new MechanicViews([
    ...new Set([...USUAL_VIEWS, ...own.views.flatMap((view) => [...(view.needs ?? []), view])]),
  ]);
  const levelOf = findLevelsIn(game);
  return {
    ...commonParts(views),
    game,
    // The arcade's last line is about interns, who have a card here.
    instructions: () => arcadeWords.instructions.slice(0, -1),
    createScene: (state) => new ShiftScene(state, views, decor, (shown) => levelOf(shown).hour),
    createAudio: (speaker, camera) => new ShiftAudio(levelOf, speaker, views, tune, camera),
    team: { createControls, loadBots: async () => (await import('./shift-bot.ts')).botsFor(shifts) },
    Hud: ({ session }) => <ShiftHud session={session} views={views} levelOf={levelOf} />,
    headline: (state) => (hasOverflowed(state) ? arcadeWords.lost : words.clockedOut),
    loadDiagnosis: () => import('../diagnosis/diagnose-shift.ts'),
    lead: leadInPages,
  };
}

export function leadInPages(own: PrintersState, rival: PrintersState): Lead {
  const amount = (own.pages ?? 0) - (rival.pages ?? 0);
  return { amount, text: arcadeWords.pages(Math.abs(amount)) };
}
