import type { JSX } from 'preact';
import type { GameClient } from '../play/game-client.ts';
import type { Session } from '../play/session.ts';

export interface LevelProps {
  readonly session: Session;
}

/** What a level of Career adds to the play page. It is fetched with the level, so the arcade does without it. */
export interface LevelScreens {
  /** Keeps the stars of each run as it ends. It shows nothing. */
  StarKeeper(props: LevelProps): null;
  /** Comes before a run. */
  Briefing(props: LevelProps & { readonly client: GameClient }): JSX.Element;
  /** The stars of a run, and what they have opened. */
  Outcome(props: LevelProps): JSX.Element;
  /** The buttons that lead on, and back into the level. */
  WaysOn(props: LevelProps): JSX.Element;
}
