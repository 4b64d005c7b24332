import type { Item } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { Kit } from '../../stage/kit/kit.ts';

/** Something that a player can carry. */
export interface ItemLook {
  name(): string;
  /** About 0.6 tall, with the origin in the middle of its foot. */
  model(kit: Kit): void;
  /** On the icons' grid of 48. */
  Picture(): JSX.Element;
}

export type ItemLooks = Readonly<Partial<Record<Item, ItemLook>>>;
