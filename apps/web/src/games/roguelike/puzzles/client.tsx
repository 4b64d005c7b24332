import type { Department, StarScores } from '@out-of-order/engine';
import { DEPARTMENTS } from '@out-of-order/engine';
import type { PuzzleEvent, PuzzleState, Rules } from '@out-of-order/games/roguelike';
import { hasEscaped, isOutOfEnergy, puzzleIn } from '@out-of-order/games/roguelike';
import { MOVES } from '../../../input/actions.ts';
import type { Decor } from '../../../office/departments/decor.ts';
import type { Story } from '../../../office/departments/story.ts';
import type { GameClient } from '../../../play/game-client.ts';
import { MechanicViews } from '../../../play/mechanic-view.ts';
import { roguelikeClient } from '../client.ts';
import { createControls } from '../controls.ts';
import { chasersView, shredderView, vacuumView } from '../mechanics/chasers.ts';
import { coolerView, puddlesView } from '../mechanics/cooler.tsx';
import { copierView } from '../mechanics/copier.tsx';
import { snacksView } from '../mechanics/snacks.ts';
import { vendingView } from '../mechanics/vending.tsx';
import type { View, Views } from '../mechanics/view.ts';
import { lookOf } from '../scene/department-look.ts';
import { words as nightWords } from '../words.ts';
import { START_OVER, UNDO } from './actions.ts';
import { PuzzleAudio } from './audio.ts';
import { diagnose } from './diagnose.ts';
import { Guide } from './guide.tsx';
import { PuzzleHud } from './hud.tsx';
import { doorView } from './mechanics/badge-door.tsx';
import { homingView } from './mechanics/homing.tsx';
import { lastLiftView } from './mechanics/last-lift.ts';
import { obstaclesView } from './mechanics/obstacles.ts';
import { switchView } from './mechanics/power-switch.tsx';
import { shelvesView } from './mechanics/shelves.tsx';
import { narrate } from './narrate.ts';
import { outlookOf } from './outlook.ts';
import { PuzzleScene } from './scene.ts';
import { words } from './words.ts';

/** In the order in which Career brings them, so that a puzzle's last card is its new one. */
const VIEWS: readonly View[] = [
  lastLiftView,
  snacksView,
  chasersView,
  vacuumView,
  shredderView,
  homingView,
  puddlesView,
  coolerView,
  doorView,
  copierView,
  shelvesView,
  switchView,
  vendingView,
];

export function createPuzzleClient(
  department: Department,
  decor: Decor,
  story: Story,
): GameClient<PuzzleState, PuzzleEvent> {
  const game = puzzleIn(department);
  const [{ level, newestVersion }] = game.variants;
  const stars = level?.stars[newestVersion] as StarScores;
  const views: Views = new MechanicViews([...VIEWS, obstaclesView(decor)]);
  const look = lookOf(decor);

  return {
    game,
    createScene: (state) => new PuzzleScene(state, { views, outlookOf, lookOn: () => look }),
    createAudio: (speaker) => new PuzzleAudio(speaker, views),
    createControls(session) {
      const { handlers, ...controls } = createControls(session, outlookOf);
      return {
        ...controls,
        handlers: [
          ...handlers,
          { action: UNDO, repeats: true, run: () => session.takeBack?.(1) },
          { action: START_OVER, run: () => session.takeBack?.(Infinity) },
        ],
      };
    },
    Hud: ({ session }) => (
      <PuzzleHud session={session} views={views} title={story.titles['after-hours']} stars={stars} />
    ),
    Guide: ({ session }) => <Guide session={session} views={views} isFirst={department === DEPARTMENTS[0]} />,
    undo: { isDeadEnd: isOutOfEnergy },
    instructions: (nameKey, { energyPerMove, movesPerTurn }: Rules) => [
      ...words.instructions(MOVES.map(nameKey).join(' '), energyPerMove, movesPerTurn),
      words.undoIsFree(nameKey(UNDO), nameKey(START_OVER)),
    ],
    narrate,
    featuresOf: (state) => views.featuresOf(state),
    featuresIn: () => [],
    headline: (state) => (hasEscaped(state) ? words.escaped : nightWords.lost),
    loadDiagnosis: async () => ({ diagnose: (steps) => diagnose(steps, stars[2]) }),
    gauge: roguelikeClient.gauge,
    tallies: roguelikeClient.tallies,
    lead: (own, rival) => ({ amount: own.energy - rival.energy, text: `${Math.abs(own.energy - rival.energy)}` }),
  };
}
