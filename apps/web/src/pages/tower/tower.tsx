import { DEPARTMENTS } from '@out-of-order/engine';
import { useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { animationSeconds, everyFrame } from '../../play/frames.ts';
import { useListeners } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { chosenDepartment } from '../career/departments.ts';
import { careerPath } from '../paths.ts';
import { useCostume } from '../use-costume.ts';
import { TowerScene } from './scene.ts';
import { awaitingLight, lightingLesson, viewTower } from './view.ts';

/** The wait before each department that has opened lights up. */
const SUSPENSE_SECONDS = 0.7;

/** It is built once, so the lift is still where it was left after a level. */
let built: TowerScene | undefined;

/** Draws the tower behind the menus. On the title screen and in the picker it is also heard, and can be pressed. */
export function Tower(): null {
  const { stage, speaker, career, memory } = useServices();
  const { path, query, route } = useLocation();
  const { stars } = career;
  const now = {
    view: viewTower(stars, memory.lessons.value, chosenDepartment(query.department, stars)),
    awaiting: awaitingLight(stars, memory.lessons.value),
    isInPicker: path === careerPath(),
    isFeatured: path === '/' || path === careerPath(),
  };
  const latest = useRef(now);
  latest.current = now;
  built ??= new TowerScene(now.view);
  const scene = built;
  useCostume(scene, career.look);

  useListeners((signal) => {
    let waited = 0;
    everyFrame(signal, (frameMs) => {
      const { view, awaiting, isFeatured } = latest.current;
      const elapsed = animationSeconds(frameMs);
      waited = awaiting && isFeatured ? waited + elapsed : 0;
      if (awaiting && waited > SUSPENSE_SECONDS) {
        memory.noteLearnt(lightingLesson(awaiting));
        waited = 0;
      }
      scene.update(view, elapsed, (sound) => isFeatured && speaker.play(sound));
      stage.render(scene.diorama, frameMs);
    });
    const onClick = ({ target, clientX, clientY }: MouseEvent): void => {
      const { isFeatured, isInPicker } = latest.current;
      if (isFeatured && target instanceof Element && target.matches('.stage-window'))
        route(careerPath(DEPARTMENTS[scene.floorAt(clientX, clientY)]), isInPicker);
    };
    addEventListener('click', onClick, { signal });
  }, []);
  return null;
}
