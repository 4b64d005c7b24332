import type { JSX } from 'preact';
import type { Session, SessionParts } from '../play/session.ts';

/** What a team on one screen adds to the play page. It is fetched with the team, so one player does without it. */
export interface TeamScreens {
  readonly seats: number;
  /** Turns the parts of one player's session into the team's. */
  adapt(parts: SessionParts<unknown, string>): SessionParts<unknown, string>;
  /** Gives each seat its devices and its costume, for as long as it lives. It shows nothing. */
  Seating(): null;
  /** Goes in the HUD. */
  Tags(props: { readonly session: Session }): JSX.Element;
  /** Who has which keys. */
  Prompt(): JSX.Element;
}
