import { animationSeconds, everyFrame } from '../play/frames.ts';
import type { Diorama, Lights } from '../stage/diorama.ts';
import { useListeners } from '../ui/hooks.ts';
import { useServices } from '../ui/services.ts';

/** For people who stand and face the camera. */
export const PORTRAIT_LIGHTS: Lights = {
  sky: { colour: '#f0e6fc', bounce: '#ffdcc0', power: 2.5 },
  sun: { colour: '#fffbd2', power: 1.2, from: [-0.5, 1.1, 0.9] },
};

/** A scene that needs no run. */
export interface Show {
  readonly diorama: Diorama;
  update(elapsed: number): void;
}

/** Draws it for as long as the component lives. */
export function useShow(show: Show): void {
  const { stage } = useServices();
  useListeners(
    (signal) =>
      everyFrame(signal, (frameMs) => {
        show.update(animationSeconds(frameMs));
        stage.render(show.diorama, frameMs);
      }),
    [show],
  );
}
