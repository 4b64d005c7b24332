import type { Tournament } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { useShow } from '../use-show.ts';
import { PLAQUES, PodiumScene } from './podium-scene.ts';
import './podium.css';

/** It is built once, since a TV comes back to it all day. */
let scene: PodiumScene | undefined;

export function PodiumStage({ tournament }: { tournament: Tournament | null | undefined }): JSX.Element {
  scene ??= new PodiumScene();
  const podium = scene;
  const top = tournament?.standings.slice(0, PLAQUES.length) ?? [];
  const placed = top.map(({ player: { id, look } }) => ({
    id,
    look,
    hasWon: tournament?.winners.some((each) => each.id === id) ?? false,
  }));
  useShow(podium);
  useLayoutEffect(() => podium.place(placed), [JSON.stringify(placed)]);
  return (
    <>
      <StageWindow />
      <Plaques scene={podium} top={top} />
    </>
  );
}

/** The names are text over the picture, so they are sharp on any screen. The table says the same to a screen reader. */
function Plaques({
  scene: { diorama },
  top,
}: {
  scene: PodiumScene;
  top: Tournament['standings'];
}): JSX.Element | null {
  if (!diorama.framing.value) return null;
  return (
    <div class="plaques illustration" aria-hidden="true">
      {PLAQUES.map((plaque, index) => {
        const [left, right] = [diorama.toScreen(plaque.left), diorama.toScreen(plaque.right)];
        const style = { left: `${left.x}px`, top: `${(left.y + right.y) / 2}px`, '--width': `${right.x - left.x}px` };
        return (
          <div key={index} style={style}>
            <b>{top[index]?.rank ?? index + 1}</b>
            <bdi>{top[index]?.player.name}</bdi>
          </div>
        );
      })}
    </div>
  );
}
