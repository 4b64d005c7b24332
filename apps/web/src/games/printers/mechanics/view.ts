import type { Mechanic, Office, Point } from '@out-of-order/games/printers';
import type { MechanicView, MechanicViews } from '../../../play/mechanic-view.ts';
import type { CabinetActor } from '../scene/cabinet-actor.ts';
import type { HeroActor } from '../scene/hero-actor.ts';
import type { PrinterActor } from '../scene/printer-actor.ts';
import type { Props } from '../scene/props.ts';

/** What every floor has, for a mechanic's actor to set in motion. Each list is in the order of the state's. */
export interface Cast {
  readonly props: Props;
  readonly heroes: readonly HeroActor[];
  readonly printers: readonly PrinterActor[];
  readonly cabinets: readonly CabinetActor[];
}

export type View<State = Office, Events = unknown> = MechanicView<State, Events, Cast, Readonly<Point>>;

export type Views = MechanicViews<Office, Cast, Readonly<Point>>;

/** A view is used only in runs that list its mechanic, so it may count on that mechanic's figures and state. */
export function defineView<Figures, Piece, Events, Others>(
  { name }: Mechanic<Figures, Piece, Events, Others>,
  view: Omit<View<Office<Figures> & Piece & Others, Events>, 'name'>,
): View {
  return { name, ...view } as unknown as View;
}
