import type { Mechanic, RoguelikeEvents, RoguelikeState } from '@out-of-order/games/roguelike';
import type { MechanicView, MechanicViews } from '../../../play/mechanic-view.ts';
import type { HeroActor } from '../scene/hero-actor.ts';
import type { LevelSet } from '../scene/level-set.ts';
import type { LiftActor } from '../scene/lift-actor.ts';
import type { Machines } from '../scene/machines.ts';
import type { Props } from '../scene/props.ts';

/** What every level has, for a mechanic's actor to use. Actors are made anew for each level. */
export interface Cast {
  readonly props: Props;
  readonly set: LevelSet;
  readonly machines: Machines;
  readonly hero: HeroActor;
  readonly lift: LiftActor;
}

/** A sound comes from a tile, which is the player's unless another is given. */
export type View<State = RoguelikeState, Events = unknown> = MechanicView<State, Events, Cast, number>;

export type Views = MechanicViews<RoguelikeState, Cast, number>;

type StateWith<Figures, LevelPieces> = RoguelikeState & { readonly rules: Figures; readonly level: LevelPieces };

/** A view is used only in runs that list its mechanic, so it may count on that mechanic's figures and state. */
export function defineView<Figures, LevelPieces, Events, RunPieces>(
  { name }: Mechanic<Figures, LevelPieces, Events, RunPieces>,
  view: Omit<View<StateWith<Figures, LevelPieces> & RunPieces, RoguelikeEvents & Events>, 'name'>,
): View {
  return { name, ...view } as unknown as View;
}

/** A card waits until the player has made the run's first move, and while a perk is being chosen. */
export function hasTimeToRead({ level, offer }: RoguelikeState): boolean {
  return offer.length === 0 && (level.number > 1 || level.movesMade > 0);
}
