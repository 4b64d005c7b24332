import { CATALOGUE } from '../games/catalogue.ts';
import { Demo } from '../play/demo.ts';
import { animationSeconds, everyFrame } from '../play/frames.ts';
import { useListeners, useLoaded } from '../ui/hooks.ts';
import { useServices } from '../ui/services.ts';

/** Keeps the office alive behind the menus. They work just as well if it never loads. */
export function Backdrop(): null {
  const { games, stage } = useServices();
  const loading = useLoaded(() => games.load(CATALOGUE[0]), []);
  useListeners(
    (signal) => {
      if (loading.status !== 'loaded') return;
      const demo = new Demo(loading.value);
      everyFrame(signal, (frameMs) => {
        loading.value.scene.update(demo.advance(frameMs), animationSeconds(frameMs));
        stage.render(loading.value.scene.diorama, frameMs);
      });
    },
    [loading],
  );
  return null;
}
