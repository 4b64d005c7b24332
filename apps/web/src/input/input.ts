import { signal } from '@preact/signals';
import type { Preferences } from '../storage/preferences.ts';
import { type Device, type DeviceListener, isByGamepad, type Press } from './actions.ts';
import { ContextStack, type InputContext } from './contexts.ts';
import type { Direction } from './direction.ts';
import { Focus } from './focus.ts';
import { GamepadReader, type GamepadState } from './gamepad.ts';
import { Keymap } from './keymap.ts';
import { Seat } from './seat.ts';

/** A longer wait between two taps is a break. */
const BREAK_MS = 400;

/** When a key or button last went down, and the context that was on top. */
interface Down {
  readonly at: number;
  readonly context: InputContext | undefined;
  readonly isCarriedOver: boolean;
}

/** Where every device reports. Presses go to the stack of contexts, and held directions to the device's seat. */
export class Input implements DeviceListener {
  readonly keymap: Keymap;
  readonly contexts: ContextStack;
  readonly focus: Focus;
  /** A device belongs to the first seat that owns it. To begin with there is one seat, which owns them all. */
  seats: readonly [Seat, ...Seat[]];
  /** Prompts name a gamepad's buttons while it is what was used last. */
  readonly isGamepadInUse = signal(false);
  readonly #onPress: () => void;
  /** By the browser's index. */
  readonly #gamepads = new Map<number, GamepadReader>();
  readonly #lastDown = new Map<string, Down>();

  constructor({ chosenKeys, arrowsFollowGrid }: Preferences, onPress: () => void) {
    this.keymap = new Keymap(chosenKeys);
    this.contexts = new ContextStack(this.keymap);
    this.focus = new Focus(this.contexts);
    this.seats = [new Seat({ owns: () => true, keysFollowGrid: () => arrowsFollowGrid.value })];
    this.#onPress = onPress;
    // A key that was tapped in a menu must not become a step of the game under it.
    this.contexts.top.subscribe(() => {
      for (const seat of this.seats) seat.forgetTaps();
    });
  }

  seatOf(device: Device, code?: string): Seat | undefined {
    return this.seats.find((seat) => seat.owns(device, code));
  }

  /** Says whether the press was taken, so that the browser should do nothing more with it. */
  press(press: Press): boolean {
    const { device, code } = press;
    const top = this.contexts.top.peek();
    const seat = this.seatOf(device, code);
    this.#onPress();
    this.isGamepadInUse.value = isByGamepad(press);
    if (seat && isByGamepad(press) && !press.isRepeat) seat.device = device;
    const direction = device === 'keyboard' && top?.plan.kind !== 'text' && this.keymap.directionOf(code);
    if (direction) seat?.holdKey(code, direction);
    // In play, someone may steer with a stick and dash with a key.
    if (device === 'keyboard' && !press.isRepeat && (direction || top?.plan.kind !== 'play')) this.#takeOver(device);

    const isCarriedOver = !press.isRepeat && this.#noteDown(press, top).isCarriedOver;
    return this.#isLeftOver(device, code) || this.contexts.dispatch({ ...press, isCarriedOver });
  }

  /** A mouse button or a finger has gone down, anywhere on the page. */
  notePointer(): void {
    this.isGamepadInUse.value = false;
    this.#takeOver('touch');
  }

  /** Says whether the browser should do nothing with the release. */
  releaseKey(code: string): boolean {
    this.seatOf('keyboard', code)?.releaseKey(code);
    return this.#isLeftOver('keyboard', code);
  }

  releaseKeys(): void {
    for (const seat of this.seats) seat.releaseKeys();
  }

  tilt(device: Device, direction: Direction | undefined): void {
    this.seatOf(device)?.tilt(device, direction);
  }

  /** Call it once a frame, with what `navigator.getGamepads` gives. */
  readGamepads(states: readonly (GamepadState | null)[], frameMs: number): void {
    for (const index of this.#gamepads.keys()) if (!states[index]) this.#unplug(index);
    for (const [index, state] of states.entries()) {
      if (!state) continue;
      const reader = this.#gamepads.get(index) ?? new GamepadReader(`gamepad ${index}`, this);
      this.#gamepads.set(index, reader);
      reader.read(state, frameMs);
    }
  }

  #noteDown({ device, code }: Press, context: InputContext | undefined): Down {
    const at = performance.now();
    const last = this.#lastDown.get(`${device} ${code}`);
    const isCarriedOver =
      last !== undefined && at - last.at < BREAK_MS && (last.isCarriedOver || last.context !== context);
    const down = { at, context, isCarriedOver };
    this.#lastDown.set(`${device} ${code}`, down);
    return down;
  }

  /** Something that is held belongs to the context that it went down in, and means nothing in a later one. */
  #isLeftOver(device: Device, code: string): boolean {
    return this.#lastDown.get(`${device} ${code}`)?.context !== this.contexts.top.peek();
  }

  /** The player has turned to this device, so an axis of theirs that is still off centre is not being held. */
  #takeOver(device: Device): void {
    const seat = this.seatOf(device);
    for (const [index, reader] of this.#gamepads) {
      if (this.seatOf(`gamepad ${index}`) === seat) reader.ignoreTiltedAxes();
    }
  }

  #unplug(index: number): void {
    const device: Device = `gamepad ${index}`;
    this.#gamepads.delete(index);
    this.tilt(device, undefined);
    if (this.seatOf(device)?.device !== device) return;
    this.isGamepadInUse.value = false;
    this.contexts.dispatch({ device, code: 'PadUnplugged' });
  }
}
