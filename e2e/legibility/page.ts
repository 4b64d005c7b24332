// Runs in the browser: poses Printer Panic's people and warnings on a bare floor, and measures pictures of them.
import { OVERTIME_1, printers, TILE } from '@out-of-order/games/printers';
import { views } from '../../apps/web/src/games/printers/mechanics/views.ts';
import { INTERN_LOOKS } from '../../apps/web/src/games/printers/models/interns.ts';
import { MAIN_OFFICE } from '../../apps/web/src/games/printers/scene/main-office.ts';
import { PrintersScene } from '../../apps/web/src/games/printers/scene/scene.ts';
import { cos, PI, range, sin } from '../../apps/web/src/stage/maths.ts';
import { differing, photograph, stage } from '../scenes/photograph.ts';
import { lightnessOf, VISIONS } from './colour-vision.ts';

const OUT_OF_THE_WAY = { x: 14 * TILE, z: 11 * TILE };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function setUp() {
  const floorPlan = OVERTIME_1.floorPlan.map((row) => row.replaceAll('D', '.'));
  const state = printers.start({ ...OVERTIME_1, floorPlan }, { seed: 1, daily: false });
  const scene = new PrintersScene(state, views, MAIN_OFFICE);
  stage.viewport = { area: document.querySelector('main').getBoundingClientRect(), obstacles: [] };
  const settle = () => {
    for (const _ of range(10)) scene.update(1, 0.05);
  };
  Object.assign(state.player, OUT_OF_THE_WAY);
  scene.rememberPositions();
  photograph(scene);
  return { state, scene, settle };
}

/** Gives a function that reads the pixel at a place on the page. */
function pictureOf(scene) {
  const { width, data } = photograph(scene).whole();
  return ({ x, y }) => {
    const at = 4 * (Math.round(y) * width + Math.round(x));
    return data.subarray(at, at + 3);
  };
}

/** For the player and then each kind of intern, facing this way and that: how light they look, and their ring's points. */
export function measurePeople() {
  const { state, scene, settle } = setUp();
  const { diorama } = scene;
  const bare = pictureOf(scene);
  const people = [state.player, ...state.interns.slice(0, INTERN_LOOKS.length)];
  people.forEach((person, index) => {
    Object.assign(person, { x: (4 + 2.5 * index) * TILE, z: (6.5 - 1.5 * index) * TILE, status: 'running' });
  });

  return [0, 2, 4].map((turn) => {
    scene.rememberPositions();
    // Too slow to raise any dust.
    for (const person of people)
      Object.assign(person, { x: person.x + sin(diorama.yaw + turn), z: person.z + cos(diorama.yaw + turn) });
    settle();
    const picture = pictureOf(scene);
    const isDrawnAt = (spot) => picture(spot).some((value, channel) => Math.abs(value - bare(spot)[channel]) > 45);

    return people.map(({ x, z }) => {
      const foot = diorama.toScreen([x / TILE, 0, z / TILE]);
      const { zoom } = diorama.framing.value;
      const body = range(40 * 60)
        .map((cell) => ({ x: foot.x + ((cell % 40) / 40 - 0.5) * 1.2 * zoom, y: foot.y - (cell / 2400) * 1.8 * zoom }))
        .filter(isDrawnAt)
        .map(picture);
      // Round the near half of the ring, just outside the feet.
      const rim = range(60).map((step) => {
        const angle = diorama.yaw + (step / 59 - 0.5) * PI * 0.9;
        return isDrawnAt(diorama.toScreen([x / TILE + 0.53 * sin(angle), 0, z / TILE + 0.53 * cos(angle)]));
      });
      return {
        lightness: Object.fromEntries(
          Object.entries(VISIONS).map(([name, vision]) => [
            name,
            mean(body.map((pixel) => lightnessOf(pixel, vision))),
          ]),
        ),
        points: rim.filter((isDrawn, step) => isDrawn && !rim[step - 1]).length,
      };
    });
  });
}

/** Walks the player through each warning's place on screen. Lists those that she changes, and those that are not there. */
export function findHiddenWarnings() {
  const { state, scene, settle } = setUp();
  const { diorama } = scene;
  const [sputtering, broken] = [state.printers[2], state.printers[4]];
  const [intern] = state.interns;
  const bare = photograph(scene);
  sputtering.status = 'sputtering';
  broken.status = 'broken';
  Object.assign(intern, { status: 'marked', x: 6 * TILE, z: 4 * TILE });
  scene.rememberPositions();
  settle();
  const above = ({ x, z }, height) => [x / TILE, height * diorama.stature, z / TILE];
  const warnings = { sputtering: above(sputtering, 2.25), broken: above(broken, 2.55), incoming: above(intern, 0.85) };
  const alone = photograph(scene);

  const hidden = Object.entries(warnings).flatMap(([name, point]) =>
    // In tiles, how far below the warning her feet are on screen.
    [0.5, 1.2].flatMap((below) => {
      const { x, y } = diorama.toScreen(point);
      const place = diorama.pick(x, y + below * diorama.framing.value.zoom);
      Object.assign(state.player, { x: place.x * TILE, z: place.z * TILE });
      scene.rememberPositions();
      return differing(alone, photograph(scene), { [name]: point });
    }),
  );
  return { shown: differing(bare, alone, warnings), hidden };
}
