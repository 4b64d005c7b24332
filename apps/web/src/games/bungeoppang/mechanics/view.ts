import type { Mechanic, StallState } from '@out-of-order/games/bungeoppang';
import type { MechanicView, MechanicViews } from '../../../play/mechanic-view.ts';
import type { BagActor } from '../scene/bag-actor.ts';
import type { Props } from '../scene/props.ts';
import type { QueueActor } from '../scene/queue-actor.ts';

/** What every stall has, for a mechanic's actor to use. Actors are made anew for each day. */
export interface Cast {
  readonly props: Props;
  readonly bag: BagActor;
  readonly queue: QueueActor;
}

/** A sound comes from the index of a mould, a customer or a place in the bag, or else from the middle. */
export type View<State = StallState, Events = unknown> = MechanicView<State, Events, Cast, number>;

export type Views = MechanicViews<StallState, Cast, number>;

/** A view is used only in runs that list its mechanic, so it may count on that mechanic's figures and state. */
export function defineView<Figures, Pieces, Events>(
  { name }: Mechanic<Figures, Pieces, Events>,
  view: Omit<View<StallState & { readonly rules: Figures } & Pieces, Events>, 'name'>,
): View {
  return { name, ...view } as unknown as View;
}
