// A door is open while anything stands on its plate: the player, a machine or a shelf. It never shuts on anything.
import type { EmitOf } from '@out-of-order/engine';
import type { Mechanic } from '../../mechanic.ts';
import { enemyAt, type Night, setWall } from '../../night.ts';
import type { ShelfPiece } from './shelves.ts';

export interface DoorPiece {
  door: { readonly tile: number; readonly plate: number; readonly isOpen: boolean } | undefined;
}

export interface DoorEvents {
  'door-opened': [tile: number];
  'door-shut': [tile: number];
}

export const badgeDoor: Mechanic<unknown, DoorPiece & ShelfPiece, DoorEvents> = {
  name: 'badge-door',
  moved: (state, _move, _from, emit) => swing(state, emit),
  settle: swing,
};

function swing({ level, player }: Night<unknown, DoorPiece & ShelfPiece>, emit: EmitOf<DoorEvents>): void {
  const { door, shelves } = level;
  if (!door) return;
  const isStoodOn = (tile: number): boolean =>
    tile === player || enemyAt(level, tile) !== undefined || shelves.includes(tile);
  const isOpen = isStoodOn(door.plate) || isStoodOn(door.tile);
  if (isOpen === door.isOpen) return;
  level.door = { ...door, isOpen };
  setWall(level, door.tile, !isOpen);
  emit(isOpen ? 'door-opened' : 'door-shut', door.tile);
}
