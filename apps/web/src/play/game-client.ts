import type {
  BaseRules,
  Bot,
  DescribedGame,
  GameDescription,
  Run,
  ScoreKind,
  VariantDescription,
} from '@out-of-order/engine';
import type { Look, RoomSeat } from '@out-of-order/protocol';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import type { Action, Handler, RemappableAction } from '../input/actions.ts';
import type { Seat } from '../input/seat.ts';
import type { TouchStyle } from '../input/touch.ts';
import type { Language } from '../language/language.ts';
import type { Costume } from '../office/people/hero.ts';
import type { Admission } from '../online/admission.ts';
import type { CameraAngle } from '../stage/camera-angle.ts';
import type { Diorama } from '../stage/diorama.ts';
import type { Vec3 } from '../stage/maths.ts';
import type { Speaker } from '../stage/sound/speaker.ts';
import type { Diagnostician } from './diagnosis.ts';
import type { Ghost, RacedGame } from './ghost.ts';
import type { FeatureCard, Shown } from './mechanic-view.ts';
import type { LoggedMessage, Message } from './message.ts';

/** What shared pages say about a game. */
export interface GameWords {
  readonly title: string;
  readonly tagline: string;
  readonly goal: string;
  /** What the score is, as a heading. */
  readonly score: string;
  /** What `gauge` measures. */
  readonly chart: string;
  /** How to make the first move. */
  readonly start: { readonly byKeys: string; readonly byTouch: string };
}

export interface VariantPickerProps {
  readonly variant: string;
  onChange(variant: string): void;
  /** Holds a field whose text is not valid, while there is one, so that the menu can put the focus back on it. */
  readonly mistake?: RefObject<HTMLInputElement | null> | undefined;
}

/** What menus and boards know of a game without loading it. */
export interface GameEntry {
  readonly id: string;
  readonly description: GameDescription;
  readonly words: GameWords;
  readonly sky: 'day' | 'night';
  readonly usesArrows: boolean;
  /** Actions of its own, whose keys the player can change. */
  readonly actions?: readonly RemappableAction[];
  /** How to play, a line at a time. Any number in them comes from `rules`. */
  instructions(nameKey: (action: Action) => string, rules: BaseRules): readonly string[];
  Emblem(): JSX.Element;
  /** For a game with several Classic variants. */
  ClassicPicker?(props: VariantPickerProps): JSX.Element;
  /** For a variant that is not named after its mode. */
  nameVariant?(variant: VariantDescription): string | undefined;
  /** For a kind of score that reads in the game's own words. Times and points need none. */
  readonly scoreFormats?: Partial<Record<ScoreKind, (score: number) => string>>;
  /** What the newest version changed, for a player who knew an earlier one. */
  loadChanges?(): Promise<Readonly<Record<Language, string>>>;
  /** Gives the same client again for variants that share one. Left out, the variant is the default. */
  load(variant?: string): Promise<GameClient>;
}

/** Everything that the play loop needs from a game. */
export interface GameClient<State = unknown, Event extends string = string> extends RacedGame<State> {
  readonly game: DescribedGame<State, BaseRules, Event>;
  createScene(state: State): GameScene<State, Event>;
  /** With a camera, sounds are panned to where it shows them. */
  createAudio(speaker: Speaker, camera?: Pick<CameraAngle, 'yaw'>): GameAudio<State, Event>;
  createControls(session: SessionView<State, Event>, seat: Seat): Controls;
  /** For a game that teams play. */
  readonly team?: {
    /** For one seat of several. */
    createControls(session: SeatSession<State>, seat: Seat): Controls;
    loadBots(): Promise<TeamBots<State>>;
  };
  Hud(props: HudProps<State, Event>): JSX.Element;
  /** Teaches the first run, until `event` has happened so many times, or the coach says that it is learnt. */
  readonly lesson?: {
    Coach(props: CoachProps<State, Event>): JSX.Element | null;
    readonly event: Event;
    readonly times: number;
  };
  /** Has the message slot for the whole of a run, in place of the prompt to start, the coach and the cards. */
  Guide?(props: HudProps<State, Event>): JSX.Element;
  /** For a turn-based game whose steps can be taken back. A run that ends in a dead end waits for that. */
  readonly undo?: { isDeadEnd(state: State): boolean };
  /** In place of the entry's, for variants that are played otherwise. */
  instructions?: GameEntry['instructions'];
  /** The cards of a run's mechanics, by name. */
  featuresOf(state: State): Readonly<Record<string, FeatureCard>>;
  /** The names of those that the player can meet now, the most pressing first. */
  featuresIn(state: State): string[];
  /** Puts an event into words, at the moment that it happens. */
  narrate?(state: State, event: Event, subject: number, amount: number): Message | undefined;
  /** The heading of the results, for a run that was not given up. */
  headline(state: State): string;
  /** Fetched with its words once a run is under way, since nothing needs it before the results. */
  loadDiagnosis(): Promise<Diagnostician<State, Event>>;
  readonly gauge: Gauge<State>;
  readonly tallies: readonly Tally<Event>[];

  /** Where an input is a click, the place that a viewer shows it at. Otherwise inputs are shown as arrow keys. */
  placeOfInput?(input: number): Vec3;
  /** Where the camera can swing round, the arrow keys that an input is shown as. */
  keysOfInput?(input: number, angle: CameraAngle): number;
  /** The bot that plays behind a turn-based game’s menu, and the step from which it is worth watching. */
  readonly demo?: { createBot(state: State): Bot; readonly startAt: number };
}

/** An event that the results screen counts. With a tone, it is also marked on the viewer's scrub bar. */
export interface Tally<Event extends string> {
  readonly event: Event;
  readonly label: string;
  readonly tone?: 'good' | 'bad';
}

/** The figure that is charted over a run. */
export interface Gauge<State> {
  read(state: State): number;
  /** The value that matters, such as a limit or a target. */
  line?(state: State): number;
  format(value: number): string;
}

export interface TeamBots<State = unknown> {
  createBot(state: State, seat: number): Bot;
}

/** Whoever has a seat in a team. */
export interface Teammate extends Pick<RoomSeat, 'presence'> {
  readonly name: string;
  readonly look: Look;
  readonly isYou: boolean;
}

/** What one seat's controls may see of a session. */
export type SeatSession<State> = Pick<SessionView<State>, 'diorama' | 'ownSeat' | 'watchState' | 'press'>;

/** What a HUD and the controls may see of a session. */
export interface SessionView<State = unknown, Event extends string = string> {
  readonly diorama: Diorama;
  /** The best score before this run. */
  readonly best: ReadonlySignal<number | undefined>;
  readonly isPersonalBest: boolean;
  readonly isDaily: boolean;
  readonly isReplay?: boolean;
  /** By seat, in a run of several. */
  readonly team?: ReadonlySignal<readonly Teammate[]> | undefined;
  /** In a team, the seat that `press` and the HUD's buttons are for, if there is one. */
  readonly ownSeat?: number | undefined;
  /** Undefined until the server has answered, and in a replay. */
  readonly terms: Admission | undefined;
  readonly ghost: Ghost<State> | undefined;
  /** The latest messages, oldest first. The list is replaced, never changed. */
  readonly messages: readonly LoggedMessage[];
  /** A component or a computed signal that asks for the state is brought up to date every frame. */
  watchState(): State;
  /** How often something has happened in this run. */
  countOf(event: Event): number;
  /** Asks for one input to be played. None is dropped, and they are played in order. */
  press(input: number): void;
  /** Forgets the last steps, or all if there are fewer. It does nothing unless the client has `undo`. */
  takeBack?(steps: number): void;
}

export interface HudProps<State, Event extends string> {
  readonly session: SessionView<State, Event>;
}

export interface CoachProps<State, Event extends string> extends HudProps<State, Event> {
  onLearnt(): void;
}

export interface GameScene<State = unknown, Event extends string = string> {
  readonly diorama: Diorama;
  /** Starts afresh, sized for this run's state, which it then reads anew every frame. */
  show(run: Shown<State>): void;
  /** Dresses a player, until it is called again. Without a costume they are the usual hero. */
  dress?(costume: Costume | undefined, seat?: number): void;
  /** The place above a player's head, as they were last drawn. */
  overheadOf?(seat: number): Vec3 | undefined;
  /** Goes back to an earlier point of the run that is shown. */
  rewind?(run: Shown<State>, steps: number): void;
  /** Also draws a rival, until the next `show`. */
  showRival?(rival: Pick<Run<State>, 'state' | 'isOver'>): void;
  /** Called before each step, so that `update` can blend from the positions before it to those after. */
  rememberPositions?(): void;
  react(event: Event, subject: number, amount: number): void;
  end(): void;
  celebrate(): void;
  /** `blend` is how far the clock is into the next step, from 0 to 1. `elapsed` is in seconds. */
  update(blend: number, elapsed: number): void;
}

export interface GameAudio<State = unknown, Event extends string = string> {
  react(state: State, event: Event, subject: number, amount: number): void;
  rewind?(steps: number): void;
  /** Called every frame of play. */
  update(state: State): void;
  end(state: State): void;
}

/** How a game turns actions into its own inputs. Handlers press them on the session, and `poll` holds one. */
export interface Controls {
  /** What each action does while the game is the top context. */
  readonly handlers: readonly Handler[];
  /** What a finger on the scene does. */
  readonly touch?: TouchStyle;
  /** The input that is held for the next step. Zero means none. */
  poll?(): number;
  /** For a team: every seat's input for the next step, in one. `pressed` was pressed on the session itself. */
  pollTeam?(pressed: number | undefined): number;
}
