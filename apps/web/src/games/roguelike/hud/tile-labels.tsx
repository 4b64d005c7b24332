import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { pinnedAt } from '../../../ui/widgets/pins.tsx';
import { arrangeLabels } from '../labels/arrange.ts';
import { labelsOf } from '../labels/labels.ts';
import { lookOf } from '../moves.ts';
import type { OutlookOf } from '../outlook.ts';
import { NightIcon } from './icons.tsx';
import { usePosition } from './use-position.ts';

/** While the camera zooms, the labels are arranged again only every so many pixels to a tile. */
const ZOOM_STEP = 2;

interface Props extends HudProps<RoguelikeState, RoguelikeEvent> {
  readonly outlookOf: OutlookOf;
}

/** What each move costs and each snack gives. They are HTML, so nothing in the scene can hide them. */
export function TileLabels({ session, outlookOf }: Props): JSX.Element {
  const { diorama } = session;
  const state = usePosition(session);
  const zoom = useWatched(session, () => Math.floor((diorama.framing.value?.zoom ?? 0) / ZOOM_STEP) * ZOOM_STEP).value;

  return (
    <>
      {arrangeLabels(state, (point) => diorama.project(point), zoom, labelsOf(state, outlookOf(state))).map(
        ({ kind, tile, move, text, picture, suffix, at, fontSize, box }) => (
          <b
            key={`${state.level.number} ${kind} ${tile} ${move}`}
            class="tile-label"
            data-kind={kind}
            data-way={move && lookOf(move).way}
            style={{
              ...pinnedAt(diorama, at),
              fontSize: `${fontSize}px`,
              width: `${box.width}px`,
              height: `${box.height}px`,
            }}
            aria-hidden="true"
          >
            {text}
            {picture && <NightIcon name={picture} />}
            {suffix}
          </b>
        ),
      )}
    </>
  );
}
