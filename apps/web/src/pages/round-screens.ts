import type { JSX } from 'preact';
import type { RunPlan, Session, SessionParts } from '../play/session.ts';

export interface RoundProps {
  readonly session: Session;
}

/** What a round of a tournament adds to the play page. It is fetched with the round, so other games do without it. */
export interface RoundScreens {
  readonly plan: RunPlan;
  /** Turns the parts of an ordinary session into those of the round's tries. */
  adapt(parts: SessionParts<unknown, string>): SessionParts<unknown, string>;
  /** Comes before each try, and says that starting spends one. */
  Briefing(props: RoundProps): JSX.Element;
  /** Goes in the HUD in place of its children once the round has closed, and ends the try while it can still count. */
  Deadline(props: RoundProps & { readonly children: JSX.Element }): JSX.Element;
  /** Where the try has put the player. */
  Standing(props: RoundProps): JSX.Element;
  WaysOn(props: RoundProps): JSX.Element;
}
