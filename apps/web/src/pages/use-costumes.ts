import type { AnyLook } from '@out-of-order/protocol';
import { loadCostume } from '../office/looks/load-costume.ts';
import type { GameScene } from '../play/game-client.ts';
import { useListeners } from '../ui/hooks.ts';

/** Dresses a scene's players, by seat. Nothing waits for it. */
export function useCostumes(scene: Pick<GameScene, 'dress'>, looks: readonly (AnyLook | undefined)[]): void {
  useListeners(
    (signal) => {
      for (const [seat, look] of looks.entries())
        void loadCostume(look).then((costume) => signal.aborted || scene.dress?.(costume, seat));
    },
    [scene, JSON.stringify(looks)],
  );
}
