// Runs in the browser: draws the annex with the game's own stage and scene, and compares pictures of it.
import { TILE } from '@out-of-order/games/printers';
import { PrintersAudio } from '../../apps/web/src/games/printers/audio/audio.ts';
import { TUNE } from '../../apps/web/src/games/printers/audio/tune.ts';
import { VIEWS } from '../../apps/web/src/games/printers/mechanics/views.ts';
import { MAIN_OFFICE } from '../../apps/web/src/games/printers/scene/main-office.ts';
import { PrintersScene } from '../../apps/web/src/games/printers/scene/scene.ts';
import { MechanicViews } from '../../apps/web/src/play/mechanic-view.ts';
import { differing, photograph, stage } from '../scenes/photograph.ts';
import { ANNEX } from './annex.ts';
import { conveyorView } from './conveyor.ts';
import { gameOf, seatBots, startRun } from './game.ts';

const views = new MechanicViews([...VIEWS, conveyorView]);
const above = ({ x, z }, height) => [x / TILE, height, z / TILE];
const sceneOf = (state, shownViews = views) => new PrintersScene(state, shownViews, MAIN_OFFICE);
const startWith = (change) => gameOf().start({ ...ANNEX, ...change }, { seed: 1, daily: false });

/** What changes in the picture when the printers, the belt's view or the missing corner are changed in the data. */
export function findWhatIsDrawn() {
  const { state } = startRun();
  const points = {
    ...Object.fromEntries(state.printers.map((printer, index) => [`printer ${index}`, above(printer, 0.6)])),
    'belt’s start': [2.5, 0, 5.5],
    'belt’s end': [8.5, 0, 5.5],
    'bare floor': [9.5, 0, 3.5],
  };
  const whole = photograph(sceneOf(state));
  const against = (scene, where = points) => differing(whole, photograph(scene), where);
  const replan = (change) => sceneOf(startWith({ floorPlan: ANNEX.floorPlan.map(change) }));
  return {
    withoutPrinters: against(replan((row) => row.replaceAll('P', '.'))),
    withoutBelt: against(sceneOf(state, new MechanicViews(VIEWS))),
    // This room is framed differently, so fine detail cannot be compared.
    asRectangle: against(
      replan((row) => row.padEnd(state.floor.columns, '.')),
      { 'missing corner': [13.5, 0, 10.5], 'bare floor': points['bare floor'] },
    ),
  };
}

/** What changes in the picture when the state is swapped for one in which the second player is elsewhere. */
export function swapState() {
  const shown = { state: startRun().state };
  const scene = sceneOf(shown.state);
  scene.show(shown);
  const before = photograph(scene);
  const [first, second] = shown.state.players;
  const elsewhere = { x: 2.5 * TILE, z: 9.5 * TILE };
  shown.state = structuredClone(shown.state);
  Object.assign(shown.state.players[1], elsewhere);
  scene.rememberPositions();
  return differing(before, photograph(scene), {
    'first player': above(first, 0.6),
    'where the second was': above(second, 0.6),
    'where the second is': above(elsewhere, 0.6),
  });
}

/** Two bots play on screen and aloud. */
export function play(steps) {
  const run = startRun();
  const scene = sceneOf(run.state);
  const pitches = new Set();
  const audio = new PrintersAudio({ play: ([{ pitch }]) => pitches.add(pitch) }, views, TUNE);
  const nextInput = seatBots(run.state);
  scene.show(run);
  while (run.steps < steps) {
    scene.rememberPositions();
    run.step(nextInput(), (event, subject = 0, amount = 0) => {
      scene.react(event, subject, amount);
      audio.react(run.state, event, subject, amount);
    });
    scene.update(1, 1 / 60);
  }
  stage.render(scene.diorama, 16);
  return { players: run.state.players, pitches: [...pitches] };
}
