import { checkHeader, countSteps, createReplay, firstSteps, GIVE_UP, type Run } from '@out-of-order/engine';
import { signal } from '@preact/signals';
import type { Admission } from '../online/admission.ts';
import { Demo } from './demo.ts';
import { Recording } from './recording.ts';
import type { SavedRun, SaveSlot } from './save-slot.ts';
import type { FinishedRun, SessionParts } from './session.ts';
import { Session } from './session.ts';

export type Save<State, Event extends string> =
  | { readonly status: 'empty' | 'damaged' }
  | { readonly status: 'saved'; readonly recording: Recording<State, Event>; readonly admission: Admission };

/** Steps on each input, at once, and saves after every one. Before a run, a bot plays behind the menu. */
export class TurnBasedSession<State = unknown, Event extends string = string> extends Session<State, Event> {
  readonly save = signal<Save<State, Event>>({ status: 'empty' });
  /** Whether the last run here was stopped because another tab changed the save. */
  readonly wasOvertaken = signal(false);
  readonly #slot: SaveSlot;
  #demo: Demo<State, Event> | undefined;

  constructor(parts: SessionParts<State, Event>, slot: SaveSlot) {
    super(parts);
    this.#slot = slot;
    this.cancel();
  }

  /** Does nothing while there is a save, sound or damaged: see `startOver`. */
  override start(): void {
    if (!this.isIn('ready', 'results')) return;
    if (this.#readSave().status === 'empty') super.start();
    else this.cancel();
  }

  /** Ends the saved run with its score so far, or sets a damaged one aside, and starts a new one. */
  startOver(): void {
    const save = this.#readSave();
    if (save.status === 'saved') {
      save.recording.step(GIVE_UP);
      this.submit(save.recording, save.admission);
      this.#slot.clear();
    } else if (save.status === 'damaged') {
      this.#slot.setAside();
    }
    this.start();
  }

  continue(): void {
    const save = this.#readSave();
    if (save.status !== 'saved' || !this.isIn('ready')) return;
    this.variant = save.recording.run.setup.variant;
    this.load(save.recording, save.admission);
    this.begin();
  }

  override showAgain(finished: FinishedRun<State, Event>): void {
    this.#demo = undefined;
    super.showAgain(finished);
  }

  press(input: number): void {
    this.noticeOtherTabs();
    if (this.isIn('playing')) this.play(input);
  }

  /** The steps leave the log, so a run is still a seed and its inputs, and costs no more to verify for being long tried. */
  takeBack(steps: number): void {
    this.noticeOtherTabs();
    const { client, plan, scene, audio } = this.parts;
    if (!client.undo || !this.isIn('playing') || !this.hasBegun) return;
    const { run, inputs } = this.recording;
    const kept = Math.max(run.steps - steps, countSteps(plan.opening ?? []));
    this.recording = new Recording(client, run.setup);
    this.recording.catchUp(firstSteps(inputs, kept));
    scene.rewind?.(this.recording.run, run.steps - kept);
    audio.rewind?.(run.steps - kept);
    this.#writeSave();
  }

  override pause(): void {
    if (this.isIn('playing')) super.pause();
  }

  resume(): void {
    if (this.isIn('paused')) this.phase.value = 'playing';
  }

  override giveUp(): void {
    this.noticeOtherTabs();
    if (!this.isIn('playing', 'paused') || !this.awaitsUndo) {
      super.giveUp();
      return;
    }
    this.finish();
    this.#slot.clear();
  }

  loseFocus(): void {}

  /** The run is in the save, so there is nothing to submit. */
  leave(): void {
    if (this.isIn('playing', 'paused', 'counting-in')) this.cancel();
  }

  /** Only the tab that wrote the save last may play on. Any other goes back to the menu. */
  noticeOtherTabs(): void {
    if (this.#slot.isAsLastSeen) return;
    if (this.isIn('playing', 'paused', 'counting-in')) {
      this.cancel();
      this.wasOvertaken.value = true;
    } else {
      this.#readSave();
    }
  }

  protected override get awaitsUndo(): boolean {
    return this.#isAtDeadEnd(this.recording.run);
  }

  protected awaitAdmission(): void {
    this.phase.value = 'counting-in';
  }

  protected begin(): void {
    this.#demo = undefined;
    this.wasOvertaken.value = false;
    this.phase.value = 'playing';
    this.parts.cue('go');
    if (this.isTry) this.#writeSave();
  }

  protected advance(frameMs: number): number {
    this.#demo?.advance(frameMs);
    if (this.isIn('playing')) this.parts.audio.update(this.recording.run.state);
    return 1;
  }

  protected override cancel(): void {
    super.cancel();
    this.#demo = new Demo(this.parts, this.variant);
    this.#readSave();
  }

  protected override play(input: number): boolean {
    if (!super.play(input)) return false;
    this.#writeSave();
    return true;
  }

  #isAtDeadEnd({ state }: Run<State, Event>): boolean {
    return this.parts.client.undo?.isDeadEnd(state) ?? false;
  }

  #isFinished(run: Run<State, Event>): boolean {
    return run.isOver && !this.#isAtDeadEnd(run);
  }

  #writeSave(): void {
    const { run, inputs } = this.recording;
    const admission = this.admission.peek();
    // A try is spent with its ticket, so it is saved even before its first move.
    if ((run.steps === 0 && !this.isTry) || this.#isFinished(run)) this.#slot.clear();
    else if (admission) this.#slot.write({ replay: createReplay(run.setup, inputs), admission });
  }

  #readSave(): Save<State, Event> {
    const stored = this.#slot.read();
    this.save.value = typeof stored === 'string' ? { status: stored } : this.#restore(stored);
    return this.save.peek();
  }

  #restore({ replay, admission }: SavedRun): Save<State, Event> {
    const { client } = this.parts;
    if (replay.seed !== admission.seed || !checkHeader([client.game], replay).valid) return { status: 'damaged' };
    const recording = new Recording(client, replay);
    if (!recording.catchUp(replay.inputs) || this.#isFinished(recording.run)) return { status: 'damaged' };
    return { status: 'saved', recording, admission };
  }
}
