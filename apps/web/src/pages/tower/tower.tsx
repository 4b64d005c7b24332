import { DEPARTMENTS } from '@out-of-order/engine';
import { useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { animationSeconds, everyFrame } from '../../play/frames.ts';
import { useListeners } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { chosenDepartment } from '../career/departments.ts';
import { careerPath } from '../paths.ts';
import { useCostumes } from '../use-costumes.ts';
import { TowerScene, type TowerView } from './scene.ts';
import { awaitingLight, duringPowerCut, lightingLesson, viewTower } from './view.ts';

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
  const [hasPowerCut] = useState(!built && path === '/' && career.total === 0 && !stage.isMotionReduced);
  const shownAt = (seconds: number): TowerView =>
    hasPowerCut ? duringPowerCut(latest.current.view, seconds) : latest.current.view;
  built ??= new TowerScene(shownAt(0));
  const scene = built;
  useCostumes(scene, [career.look]);

  useListeners((signal) => {
    let seconds = 0;
    let waited = 0;
    everyFrame(signal, (frameMs) => {
      const { awaiting, isFeatured } = latest.current;
      const elapsed = animationSeconds(frameMs);
      seconds += elapsed;
      waited = awaiting && isFeatured ? waited + elapsed : 0;
      if (awaiting && waited > SUSPENSE_SECONDS) {
        memory.noteLearnt(lightingLesson(awaiting));
        waited = 0;
      }
      scene.update(shownAt(seconds), elapsed, (sound) => isFeatured && speaker.play(sound));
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
