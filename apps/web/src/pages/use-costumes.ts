import type { AnyLook } from '@out-of-order/protocol';
import { loadCostume } from '../office/looks/load-costume.ts';
import type { GameScene } from '../play/game-client.ts';
import { useListeners } from '../ui/hooks.ts';

/** Dresses a scene's player in a look. Nothing waits for it. */
export function useCostume(scene: Pick<GameScene, 'dress'>, look: AnyLook | undefined): void {
  useListeners(
    (signal) => void loadCostume(look).then((costume) => signal.aborted || scene.dress?.(costume)),
    [scene, JSON.stringify(look)],
  );
}
