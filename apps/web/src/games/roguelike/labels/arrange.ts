// Finds each label a place in which it touches no other.
import type { RoguelikeState } from '@out-of-order/games/roguelike';
import type { Vec3 } from '../../../stage/maths.ts';
import { above } from '../moves.ts';
import { type Label, type LabelKind, labelsOf } from './labels.ts';

/** In pixels, about its middle. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface PlacedLabel extends Label {
  readonly at: Vec3;
  readonly fontSize: number;
  readonly box: Box;
}

/** A point of the scene as the camera sees it, in tiles. */
type Projection = (point: Vec3) => { readonly x: number; readonly y: number };

/** The size of the type, as a share of a tile, and the fewest pixels at which it can be read. */
const TYPE: Record<LabelKind, { readonly share: number; readonly least: number }> = {
  fatal: { share: 0.44, least: 16 },
  price: { share: 0.3, least: 12 },
  ending: { share: 0.29, least: 11 },
  gain: { share: 0.2, least: 10 },
  puddle: { share: 0.2, least: 10 },
  asleep: { share: 0.2, least: 10 },
};
const EMS = { letter: 0.56, picture: 1.1, padding: 0.45, height: 1.35 } as const;
const GAP_PX = 2;
/** With fewer pixels to a tile, figures would hide the floor, so only the moves keep theirs. */
const LEAST_ZOOM = 20;
/** Her face, in tiles. Only the price of a move may stand over it. */
const FACE = { above: 0.75, size: 0.4 } as const;

/** `zoom` is in pixels to a tile. */
export function arrangeLabels(
  state: RoguelikeState,
  project: Projection,
  zoom: number,
  labels = labelsOf(state),
): PlacedLabel[] {
  const boxAt = (point: Vec3, width: number, height: number): Box => {
    const { x, y } = project(point);
    return { x: x * zoom, y: y * zoom, width, height };
  };
  const face = boxAt(above(state.rules, state.player, FACE.above), FACE.size * zoom, FACE.size * zoom);
  const placed: PlacedLabel[] = [];
  for (const label of labels) {
    const { kind, tile, move, text, picture, suffix = '', spots } = label;
    if (zoom < LEAST_ZOOM && move === undefined) continue;
    const fontSize = Math.max(TYPE[kind].least, TYPE[kind].share * zoom);
    const ems = (text + suffix).length * EMS.letter + (picture ? EMS.picture : 0) + EMS.padding;
    const width = fontSize * Math.max(ems, EMS.height);
    const taken = [...placed.map(({ box }) => box), ...(move === undefined ? [face] : [])];
    const [x, , z] = above(state.rules, tile);
    const place = spots
      .map(([dx, dz]): Vec3 => [x + dx, 0, z + dz])
      .map((at) => ({ at, box: boxAt(at, width, fontSize * EMS.height) }))
      .find(({ box }) => taken.every((other) => areApart(box, other)));
    if (place) placed.push({ ...label, ...place, fontSize });
  }
  return placed;
}

function areApart(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) >= (one.width + other.width) / 2 + GAP_PX ||
    Math.abs(one.y - other.y) >= (one.height + other.height) / 2 + GAP_PX
  );
}
