import type { BaseRules, Bot, Game } from '@out-of-order/engine';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Diorama } from '../stage/diorama.ts';
import type { Speaker } from '../stage/sound/speaker.ts';

/** What shared pages say about a game. */
export interface GameWords {
  readonly title: string;
  readonly tagline: string;
  readonly goal: string;
  /** What the score is, as a heading. */
  readonly score: string;
  readonly lost: string;
  /** What `gauge` measures. */
  readonly chart: string;
  readonly instructions: readonly string[];
}

/** What menus and boards know of a game without loading it. */
export interface GameEntry {
  readonly id: string;
  readonly defaultVariant: string;
  readonly words: GameWords;
  formatScore(score: number): string;
  load(): Promise<GameClient>;
}

/** Everything that the play loop needs from a game. */
export interface GameClient<State = unknown, Event extends string = string> {
  readonly game: Game<State, BaseRules, Event>;
  createScene(state: State): GameScene<State, Event>;
  createAudio(speaker: Speaker): GameAudio<State, Event>;
  createControls(): Controls;
  Hud(props: HudProps<State, Event>): JSX.Element;
  /** The figure, from 0 to 1, that the results screen charts over the run. */
  gauge(state: State): number;
  /** The events that the results screen counts. */
  readonly tallies: readonly { readonly event: Event; readonly label: string }[];
  /** The bot that plays behind the menus, and the step from which it is worth watching. */
  readonly demo: { createBot(state: State): Bot; readonly startAt: number };
}

/** What a HUD may see of a session. It cannot change the run. */
export interface SessionView<State = unknown, Event extends string = string> {
  readonly diorama: Diorama;
  /** The best score before this run. */
  readonly best: ReadonlySignal<number | undefined>;
  readonly isPersonalBest: boolean;
  /** A component or a computed signal that asks for the state is brought up to date every frame. */
  watchState(): State;
  /** How often something has happened in this run. */
  countOf(event: Event): number;
}

export interface HudProps<State, Event extends string> {
  readonly session: SessionView<State, Event>;
}

export interface GameScene<State = unknown, Event extends string = string> {
  readonly diorama: Diorama;
  /** Starts afresh on this state, which it then reads every frame. */
  show(state: State): void;
  /** Called before each step, so that `update` can blend from the positions before it to those after. */
  rememberPositions(): void;
  react(event: Event, subject: number, amount: number): void;
  end(): void;
  celebrate(): void;
  /** `blend` is how far the clock is into the next step, from 0 to 1. `elapsed` is in seconds. */
  update(blend: number, elapsed: number): void;
}

export interface GameAudio<State = unknown, Event extends string = string> {
  react(state: State, event: Event, subject: number, amount: number): void;
  /** Called every frame of play. */
  update(state: State): void;
  end(): void;
}

export interface Controls {
  /** Listens to the keyboard, and to touches on `surface`, until `signal` aborts. */
  attach(surface: HTMLElement, signal: AbortSignal): void;
  /** The input for the next step. Zero means none. */
  poll(): number;
  /** Drops presses that came and went while the game was not stepping. */
  forgetTaps(): void;
}
