import type { Mechanic, Office, Point } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import type { MechanicView, MechanicViews } from '../../../play/mechanic-view.ts';
import type { CameraAngle } from '../../../stage/camera-angle.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import type { Tune } from '../../../stage/sound/music.ts';
import type { ItemLooks } from '../items.ts';
import type { CabinetActor } from '../scene/cabinet-actor.ts';
import type { HeroActor } from '../scene/hero-actor.ts';
import type { PrinterActor } from '../scene/printer-actor.ts';
import type { Props } from '../scene/props.ts';

/** What every floor has, for a mechanic's actor to set in motion. Each list is in the order of the state's. */
export interface Cast {
  readonly props: Props;
  /** Those of the run's mechanics. */
  readonly items: ItemLooks;
  readonly heroes: readonly HeroActor[];
  readonly printers: readonly PrinterActor[];
  readonly cabinets: readonly CabinetActor[];
}

interface Extras<State> {
  /** Views that it is no use without. A shift that lists it has them too. */
  readonly needs?: readonly View[];
  /** The items that its mechanic brings. The HUD and the hatch show them. */
  readonly items?: ItemLooks;
  /** What it adds to a shift's HUD, in a `Slot` of its own. */
  Hud?(props: HudProps<State, string>): JSX.Element | null;
  /** The corners of something taller than the walls, which the camera must also keep in view. */
  outline?(state: State, angle: CameraAngle): readonly Vec3[];
  /** Plays in place of the department's tune, at a tension from 0 to 1. Without a tension it is silent. */
  readonly music?: { readonly tune: Tune; tensionOf(state: State): number | undefined };
}

export type View<State = Office, Events = unknown> = MechanicView<State, Events, Cast, Readonly<Point>> & Extras<State>;

export type Views = MechanicViews<Office, Cast, Readonly<Point>, Extras<Office>>;

export function itemLooksOf(views: Views, state: Office): ItemLooks {
  return Object.assign({}, ...views.listedIn(state).map(({ items }) => items));
}

/** A view is used only in runs that list its mechanic, so it may count on that mechanic's figures and state. */
export function defineView<Figures, Piece, Events, Others>(
  { name }: Mechanic<Figures, Piece, Events, Others>,
  view: Omit<View<Office<Figures> & Piece & Others, Events>, 'name'>,
): View {
  return { name, ...view } as unknown as View;
}
