// Runs in the browser: draws a scene with the game's own stage, and compares pictures of it.
import { Stage } from '../../apps/web/src/stage/stage.ts';

const host = document.querySelector('main');
export const stage = new Stage(host, () => 'medium');

/** Draws the scene, and gives a function that reads the pixels round a point of it. Its `whole` reads them all. */
export function photograph(scene) {
  scene.update(1, 0);
  stage.render(scene.diorama, 0);
  const context = new OffscreenCanvas(host.clientWidth, host.clientHeight).getContext('2d');
  context.drawImage(host.querySelector('canvas'), 0, 0, host.clientWidth, host.clientHeight);
  const around = (point) => {
    const { x, y } = scene.diorama.toScreen(point);
    return context.getImageData(x - 3, y - 3, 7, 7).data;
  };
  return Object.assign(around, { whole: () => context.getImageData(0, 0, host.clientWidth, host.clientHeight) });
}

/** Those of the named points at which two pictures differ plainly. */
export function differing(first, second, points) {
  return Object.keys(points).filter((name) => {
    const [a, b] = [first(points[name]), second(points[name])];
    return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length > 8;
  });
}
