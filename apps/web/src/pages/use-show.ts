import { animationSeconds, everyFrame } from '../play/frames.ts';
import type { Diorama } from '../stage/diorama.ts';
import { useListeners } from '../ui/hooks.ts';
import { useServices } from '../ui/services.ts';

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
