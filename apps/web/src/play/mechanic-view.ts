// A mechanic's view is all that a player sees and hears of it: its actor, its sounds and its card, in one file.
// A game lists its views once, and a run uses those of the mechanics that its rules list.
import { dispatch, type Reactions } from '@out-of-order/engine';
import type { JSX } from 'preact';
import type { Action } from '../input/actions.ts';
import type { Sound } from '../stage/sound/speaker.ts';

/** Holds the state that is shown. Read it afresh each time: it may be swapped for a corrected one between frames. */
export interface Shown<State> {
  readonly state: State;
}

/** For each item of a list that keeps its length, a function that finds it in the state that is shown by then. */
export function eachOf<State, Item>(shown: Shown<State>, listIn: (state: State) => readonly Item[]): (() => Item)[] {
  return listIn(shown.state).map((_, index) => () => listIn(shown.state)[index] as Item);
}

export interface Actor<Events = unknown> {
  readonly on?: Reactions<Events>;
  /** Called before each step, so that `update` can blend from the positions before it to those after. */
  remember?(): void;
  update?(blend: number, elapsed: number): void;
}

/** A mechanic as the instructions tell of it, and the card that introduces it. */
export interface FeatureCard {
  readonly name: string;
  /** One line. */
  readonly rule: string;
  readonly action?: Action | undefined;
  Picture(): JSX.Element;
}

export type FeatureWords = readonly [name: string, rule: string];

/** `Cast` is what a game's scene hands to its actors, and `Place` is how the game says where a sound comes from. */
export interface MechanicView<State, Events, Cast, Place> {
  /** The name of the mechanic that it shows. */
  readonly name: string;
  createActor?(shown: Shown<State>, cast: Cast): Actor<Events>;
  sounds?(state: State, play: (sound: Sound, from?: Place) => void): Reactions<Events>;
  readonly card?: {
    /** Any number in them comes from the state's rules. */
    words(state: State): FeatureWords;
    Picture(): JSX.Element;
    /** The action that uses it, if the player does. The card shows its key. */
    readonly action?: Action;
    /** Whether the player can meet it now. Without this, the card never comes up by itself. */
    isPresent?(state: State): boolean;
  };
}

interface Listing {
  readonly rules: { readonly mechanics: readonly string[] };
}

/** A game's views, in the order in which a newcomer meets them. A mechanic that shows nothing needs none. */
export class MechanicViews<State extends Listing, Cast, Place, Extras = unknown> {
  readonly #views: readonly (MechanicView<State, unknown, Cast, Place> & Extras)[];

  constructor(views: readonly (MechanicView<State, unknown, Cast, Place> & Extras)[]) {
    this.#views = views;
  }

  createActors(shown: Shown<State>, cast: Cast): Actor[] {
    return this.listedIn(shown.state).flatMap((view) => view.createActor?.(shown, cast) ?? []);
  }

  /** Plays what the listed mechanics make of an event. */
  sound(
    state: State,
    play: (sound: Sound, from?: Place) => void,
    event: string,
    subject: number,
    amount: number,
  ): void {
    for (const view of this.listedIn(state)) dispatch(view.sounds?.(state, play) ?? {}, event, subject, amount);
  }

  featuresOf(state: State): Record<string, FeatureCard> {
    const withCards = this.listedIn(state).filter(({ card }) => card);
    return Object.fromEntries(withCards.map(({ name }) => [name, this.cardOf(state, name)]));
  }

  /** Throws if the run lists no such mechanic, or it has no card. */
  cardOf(state: State, mechanic: string): FeatureCard {
    const card = this.listedIn(state).find(({ name }) => name === mechanic)?.card;
    if (!card) throw new RangeError(`This run has no card for "${mechanic}".`);
    const [name, rule] = card.words(state);
    return { name, rule, action: card.action, Picture: card.Picture };
  }

  /** The rarest first, because it may soon be gone. */
  featuresIn(state: State): string[] {
    return this.listedIn(state)
      .flatMap(({ name, card }) => (card?.isPresent?.(state) ? [name] : []))
      .reverse();
  }

  listedIn({ rules }: State): (MechanicView<State, unknown, Cast, Place> & Extras)[] {
    return this.#views.filter(({ name }) => rules.mechanics.includes(name));
  }
}
