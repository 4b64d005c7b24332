import type { Tournament } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { range } from '../../stage/maths.ts';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { useShow } from '../use-show.ts';
import { widthOf } from './name-width.ts';
import { PODIUM_PLACES, PodiumScene, plaqueOf } from './podium-scene.ts';
import './podium.css';

/** It is built once, since a TV comes back to it all day. */
let scene: PodiumScene | undefined;

export function PodiumStage({ tournament }: { tournament: Tournament | null | undefined }): JSX.Element {
  scene ??= new PodiumScene();
  const podium = scene;
  const top = tournament?.standings.slice(0, PODIUM_PLACES) ?? [];
  const placed = top.map(({ player: { id, look }, rank }) => ({
    rank,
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
      {range(PODIUM_PLACES).map((index) => {
        const rank = top[index]?.rank ?? index + 1;
        const name = top[index]?.player.name ?? '';
        const ends = plaqueOf(index, rank);
        const [left, right] = [diorama.toScreen(ends[0]), diorama.toScreen(ends[1])];
        const style = { left: `${left.x}px`, top: `${(left.y + right.y) / 2}px`, '--width': `${right.x - left.x}px` };
        return (
          <div key={index} style={style} data-rank={rank}>
            <b>{rank}</b>
            <bdi style={{ '--letters': widthOf(name) || 1 }}>{name}</bdi>
          </div>
        );
      })}
    </div>
  );
}
