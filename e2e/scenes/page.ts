// Runs in the browser: gives the scenes of After Hours and the stall states that no event has told them of.
import { Run } from '@out-of-order/engine';
import { bungeoppang } from '@out-of-order/games/bungeoppang';
import { createExpert, isTaken, roguelike } from '@out-of-order/games/roguelike';
import { customerAt, mouldAt } from '../../apps/web/src/games/bungeoppang/layout.ts';
import { views as stallViews } from '../../apps/web/src/games/bungeoppang/mechanics/views.ts';
import { BREAK_ROOM } from '../../apps/web/src/games/bungeoppang/scene/break-room.ts';
import { StallScene } from '../../apps/web/src/games/bungeoppang/scene/scene.ts';
import { views as nightViews } from '../../apps/web/src/games/roguelike/mechanics/views.ts';
import { above } from '../../apps/web/src/games/roguelike/moves.ts';
import { outlookOf } from '../../apps/web/src/games/roguelike/outlook.ts';
import { lookOn } from '../../apps/web/src/games/roguelike/scene/climb.ts';
import { NightScene } from '../../apps/web/src/games/roguelike/scene/scene.ts';
import { differing, photograph } from './photograph.ts';

/** Shows a state, and gives a function that swaps it for another and lets everything come to rest. */
function show(scene, state) {
  const shown = { state };
  scene.show(shown);
  return (next) => {
    shown.state = next;
    for (let frame = 0; frame < 40; frame++) scene.update(1, 0.05);
    return photograph(scene);
  };
}

/** For states from here and there in a run, the tiles on which something stands: in the state, and in the scene. */
export function swapNights(steps) {
  const run = new Run(roguelike, { variant: 'overtime', seed: 7 });
  const bot = createExpert(run.state);
  const states = [];
  while (run.steps <= Math.max(...steps)) {
    states.push(structuredClone(run.state));
    run.step(bot());
  }
  const scene = new NightScene(states[0], { views: nightViews, outlookOf, lookOn });
  const swap = show(scene, states[0]);
  return steps.map((step) => {
    const { rules, level, player } = states[step];
    swap(states[step]);
    const things = [...level.enemies, ...level.snacks.filter((_, index) => !isTaken(level, index))];
    const tiles = [...level.walls.keys()];
    // Over an empty tile, the floor behind it is picked, or whatever stands in front.
    const isSeenOn = (tile, height) => {
      const [x, , z] = above(rules, tile);
      const onPage = scene.diorama.toScreen([x, height, z]);
      const picked = scene.diorama.pick(onPage.x, onPage.y);
      return Math.abs(picked.x - x) < 0.01 && picked.z - z > -0.01 && picked.z - z < 0.2;
    };
    return {
      inState: tiles.filter(
        (tile) => level.walls[tile] || tile === player || things.some((each) => each.tile === tile),
      ),
      // One height is not enough, because a vacuum is low and a doughnut has a hole.
      inScene: tiles.filter((tile) => [0.25, 0.4, 0.55].some((height) => isSeenOn(tile, height))),
    };
  });
}

const startStall = (change) => bungeoppang.start({ ...bungeoppang.variants[0].versions[0], ...change }, { seed: 1 });

/** What changes in the picture when the stall's state is swapped for a busier one, back, and for a smaller one. */
export function swapStalls() {
  const [empty, busy] = [startStall(), startStall()];
  Object.assign(busy.moulds[1], { state: 'batter' });
  Object.assign(busy.customers[2], { status: 'waiting', serial: 1, patience: 150_000 });
  const swap = show(new StallScene(empty, stallViews, BREAK_ROOM), empty);
  const points = {
    'second mould': mouldAt(1),
    'last mould': mouldAt(7),
    'first place': customerAt(0, 0.4),
    'third place': customerAt(2, 0.4),
  };
  const before = swap(empty);
  return [busy, empty, startStall({ moulds: 7 })].map((state) => differing(before, swap(state), points));
}

export function drawStall(change) {
  new StallScene(startStall(change), stallViews, BREAK_ROOM).update(1, 0);
}

export function drawNightWith(kind) {
  const { state } = new Run(roguelike, { variant: 'classic-8x8', seed: 1 });
  state.level.enemies = [{ kind, tile: state.level.exit, stunnedFor: 0, aim: 0 }];
  // Only the views are missing: the rules can play this kind.
  new NightScene(state, { views: { createActors: () => [] }, outlookOf, lookOn }).update(1, 0);
}
