import type { Emit, InputLog, RulesRequest, RunSetup } from '@out-of-order/engine';
import { countSteps, GIVE_UP, isTeamReplay } from '@out-of-order/engine';
import type { AnySubmission } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import type { Seat } from '../input/seat.ts';
import { type Admission, lapseIfLate } from '../online/admission.ts';
import type { Rival } from '../online/rivals.ts';
import type { Diorama } from '../stage/diorama.ts';
import type { Cue } from './cues.ts';
import { animationSeconds } from './frames.ts';
import type { Controls, GameAudio, GameClient, GameScene, SessionView } from './game-client.ts';
import { Ghost } from './ghost.ts';
import type { LoggedMessage } from './message.ts';
import type { RecordedGame } from './recording.ts';
import { Recording } from './recording.ts';

export type Phase = 'ready' | 'counting-in' | 'playing' | 'paused' | 'ending' | 'results';

/** What is known of a run before its ticket. */
export interface RunPlan extends RulesRequest {
  /** Known only for a run that follows a replay. */
  readonly seed?: number;
  /** In a takeover, what the replay had played by then. Every try begins after it. */
  readonly opening?: InputLog;
  /** The id of the tournament's round that it is a try in. */
  readonly round?: string;
}

export interface SessionParts<State, Event extends string> extends Pick<SessionView, 'team' | 'ownSeat'> {
  readonly client: RecordedGame<State, Event> &
    Pick<GameClient<State, Event>, 'createControls' | 'demo' | 'lead' | 'undo'>;
  readonly plan: RunPlan;
  readonly seat: Seat;
  /** Below 1 for practice. */
  readonly speed?: number;
  readonly scene: GameScene<State, Event>;
  readonly audio: GameAudio<State, Event>;
  cue(name: Cue): void;
  /** Never rejects, and never takes long: without a ticket the run is unranked. */
  requestTicket(setup: RunSetup): Promise<Admission>;
  /** In a round, whether a try has been spent for the next run. Nothing starts without one, since a ticket is not free. */
  holdsTry?(): boolean;
  /** Never rejects. The run does not wait for it. */
  findRival(setup: RunSetup): Promise<Rival | undefined>;
  submit(submission: AnySubmission, token: string): void;
  /** A save may have been begun by an earlier player of this browser. */
  isOwnToken(token: string): boolean;
  /** Whether a dialog is open over the game. */
  isCovered(): boolean;
  /** The server's time. */
  now(): number;
  readBest(setup: RunSetup, isRanked: boolean): number | undefined;
  writeBest(setup: RunSetup, isRanked: boolean, score: number): void;
}

/** All that the results of a run show. */
export interface FinishedRun<State = unknown, Event extends string = string> {
  readonly recording: Recording<State, Event>;
  readonly admission: Admission | undefined;
  readonly best: number | undefined;
  readonly ghost: Ghost<State> | undefined;
}

export const ENDING_MS = 1900;
export const GIVING_UP_MS = 600;

/** One player at one game: ticket, play, pause, ending, results, and again. A subclass sets the pace. */
export abstract class Session<State = unknown, Event extends string = string> implements SessionView<State, Event> {
  readonly phase = signal<Phase>('ready');
  /** Undefined until the server has answered, or has failed to. */
  readonly admission = signal<Admission | undefined>(undefined);
  readonly best = signal<number | undefined>(undefined);
  readonly controls: Controls;
  /** Whether the run counts for somebody other than this browser's player. */
  isAnothers = false;
  recording: Recording<State, Event>;
  ghost: Ghost<State> | undefined;

  protected readonly parts: SessionParts<State, Event>;
  /** What the next run will play. */
  protected variant: string;
  readonly #frames = signal(0);
  /** Counts the tickets asked for, so that a late answer to an abandoned request is ignored. */
  #requests = 0;
  #endingMs = 0;

  constructor(parts: SessionParts<State, Event>) {
    this.parts = parts;
    this.variant = parts.plan.variant;
    this.recording = this.blankRecording();
    this.controls = parts.client.createControls(this, parts.seat);
    this.load(this.recording);
  }

  abstract press(input: number): void;
  abstract resume(): void;
  /** The window has lost the focus, or its tab is hidden. */
  abstract loseFocus(): void;
  /** The player is leaving the page. */
  abstract leave(): void;

  /** Called when a ticket has been requested. `begin` follows with the answer. */
  protected abstract awaitAdmission(): void;
  protected abstract begin(admission: Admission): void;
  /** Runs a frame of any phase, and gives the scene's blend. */
  protected abstract advance(frameMs: number): number;

  get diorama(): Diorama {
    return this.parts.scene.diorama;
  }

  get team(): SessionView['team'] {
    return this.parts.team;
  }

  get ownSeat(): number | undefined {
    return this.parts.ownSeat;
  }

  get messages(): readonly LoggedMessage[] {
    return this.recording.messages;
  }

  /** A first score has beaten nothing, however good it is. */
  get isPersonalBest(): boolean {
    return !this.isAnothers && this.recording.run.score > (this.best.peek() ?? Infinity);
  }

  /** The admission, unless its ticket has run out of time. */
  get terms(): Admission | undefined {
    const admission = this.admission.value;
    return admission && lapseIfLate(admission, this.isDaily, this.parts.now());
  }

  get isDaily(): boolean {
    return this.recording.run.setup.daily;
  }

  /** True of a race and of a takeover. */
  get followsReplay(): boolean {
    return this.parts.plan.seed !== undefined;
  }

  get isTakeover(): boolean {
    return this.parts.plan.opening !== undefined;
  }

  get isTry(): boolean {
    return this.parts.plan.round !== undefined;
  }

  /** Whether the player has played a step of their own. */
  get hasBegun(): boolean {
    return this.recording.run.steps > countSteps(this.parts.plan.opening ?? []);
  }

  watchState(): State {
    this.#frames.value;
    return this.recording.run.state;
  }

  countOf(event: Event): number {
    return this.recording.counts.get(event) ?? 0;
  }

  /** Takes effect at once if no run is under way, and otherwise on the next. */
  choose(variant: string): void {
    if (variant === this.variant) return;
    this.variant = variant;
    if (this.isIn('ready')) this.cancel();
  }

  start(): void {
    if (!this.isIn('ready', 'results')) return;
    if (this.parts.holdsTry?.() === false) {
      if (this.isIn('results')) this.cancel();
      return;
    }
    const request = ++this.#requests;
    this.admission.value = undefined;
    this.awaitAdmission();
    const { setup } = this.blankRecording().run;
    void this.parts.requestTicket(setup).then((admission) => {
      if (request !== this.#requests) return;
      const daily = setup.daily && (admission.isRanked || !admission.isStandIn);
      this.load(this.#record({ ...setup, daily, seed: admission.seed }), admission);
      this.begin(admission);
    });
  }

  get finished(): FinishedRun<State, Event> {
    return { recording: this.recording, admission: this.admission.peek(), best: this.best.peek(), ghost: this.ghost };
  }

  /** Returns to the results of a run that another session played and submitted. */
  showAgain({ recording, admission, best, ghost }: FinishedRun<State, Event>): void {
    this.load(recording);
    this.admission.value = admission;
    this.isAnothers = this.#isForAnother(admission);
    this.best.value = best;
    this.ghost = ghost;
    this.parts.scene.end();
    this.phase.value = 'results';
  }

  /** Takes in a best that was set in another tab or on another device. */
  noticeBests(): void {
    const { run } = this.recording;
    const known = this.parts.readBest(run.setup, this.terms?.isRanked ?? true);
    if (!run.isOver && !this.isAnothers && known !== undefined)
      this.best.value = Math.max(known, this.best.peek() ?? 0);
  }

  pause(): void {
    if (!this.isIn('playing', 'counting-in')) return;
    this.parts.scene.rememberPositions?.();
    this.phase.value = 'paused';
    this.parts.cue('pause');
  }

  /** The run counts with its score so far. One that has not begun is cancelled, unless a try has been spent on it. */
  giveUp(): void {
    if (!this.isIn('playing', 'paused', 'counting-in')) return;
    if (!(this.hasBegun || this.isTry) || !this.admission.peek()) this.cancel();
    else this.play(GIVE_UP);
  }

  frame(frameMs: number): void {
    const blend = this.advance(frameMs);
    if (this.isIn('ending')) this.#keepEnding(frameMs);
    this.parts.scene.update(blend, animationSeconds(frameMs));
    this.#frames.value = this.#frames.peek() + 1;
  }

  /** Whether the run, though over, is held open for its last steps to be taken back. */
  protected get awaitsUndo(): boolean {
    return false;
  }

  protected isIn(...phases: Phase[]): boolean {
    return phases.includes(this.phase.peek());
  }

  protected blankRecording(): Recording<State, Event> {
    return this.#record({ seed: 0, ...this.parts.plan, variant: this.variant });
  }

  protected load(recording: Recording<State, Event>, admission?: Admission): void {
    this.recording = recording;
    this.parts.scene.show(recording.run);
    this.admission.value = admission;
    this.isAnothers = this.#isForAnother(admission);
    this.best.value = this.isAnothers
      ? undefined
      : this.parts.readBest(recording.run.setup, this.terms?.isRanked ?? true);
    this.ghost = undefined;
    if (admission) void this.#loadGhost(recording);
  }

  /** Back to before the run, with nothing submitted. */
  protected cancel(): void {
    this.#requests++;
    this.load(this.blankRecording());
    this.parts.seat.forgetTaps();
    this.phase.value = 'ready';
  }

  /** Plays one step, and ends the run if it was the last. Says whether the input was allowed. */
  protected play(input: number): boolean {
    const wasBest = this.isPersonalBest;
    this.parts.scene.rememberPositions?.();
    if (!this.recording.step(input, this.#emit)) return false;
    this.ghost?.keepUpWith(this.recording.run.steps);
    if (!wasBest && this.isPersonalBest) this.parts.cue('overtake');
    if (this.recording.run.isOver && !this.awaitsUndo) this.finish();
    return true;
  }

  /** The run is submitted at once, so that closing the tab during the ending loses nothing. */
  protected finish(): void {
    const { scene, audio } = this.parts;
    const { run } = this.recording;
    this.submit(this.recording, this.admission.peek());
    scene.rememberPositions?.();
    scene.end();
    audio.end(run.state);
    this.#endingMs = run.gaveUp ? GIVING_UP_MS : ENDING_MS;
    this.phase.value = 'ending';
  }

  /** A run with a ticket is sent however late it seems here. The server's clock decides. */
  protected submit({ run, replay }: Recording<State, Event>, admission: Admission | undefined): void {
    const logs = isTeamReplay(replay) ? { seats: replay.seats } : { inputs: replay.inputs };
    if (admission?.isRanked)
      this.parts.submit({ ticket: admission.ticket, ...logs, score: run.score }, admission.token);
    const counts = admission !== undefined && lapseIfLate(admission, run.setup.daily, this.parts.now()).isRanked;
    if (!this.#isForAnother(admission)) this.parts.writeBest(run.setup, counts, run.score);
  }

  #record(request: RulesRequest & { readonly seed: number }): Recording<State, Event> {
    const recording = new Recording(this.parts.client, request);
    recording.catchUp(this.parts.plan.opening ?? []);
    return recording;
  }

  #isForAnother(admission: Admission | undefined): boolean {
    return admission?.isRanked === true && !this.parts.isOwnToken(admission.token);
  }

  async #loadGhost(recording: Recording<State, Event>): Promise<void> {
    const { client, scene, findRival } = this.parts;
    const rival = await findRival(recording.run.setup);
    if (!rival || this.recording !== recording) return;
    this.ghost = new Ghost(client, rival);
    this.ghost.keepUpWith(recording.run.steps);
    scene.showRival?.(this.ghost.run);
    // In a ranked run the ghost is the player's own best, which another device may have set.
    if (this.admission.peek()?.isRanked) this.best.value = Math.max(rival.score, this.best.peek() ?? 0);
  }

  readonly #emit: Emit<Event> = (event, subject = 0, amount = 0) => {
    this.parts.scene.react(event, subject, amount);
    this.parts.audio.react(this.recording.run.state, event, subject, amount);
  };

  #keepEnding(frameMs: number): void {
    this.#endingMs -= frameMs;
    if (this.#endingMs > 0) return;
    this.phase.value = 'results';
    if (!this.isPersonalBest) return;
    this.parts.scene.celebrate();
    this.parts.cue('fanfare');
  }
}
