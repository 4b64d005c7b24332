import { afterEach, describe, expect, test, vi } from 'vitest';
import { Preferences } from '../storage/preferences.ts';
import { SafeStorage } from '../storage/safe-storage.ts';
import { BACK, CONFIRM, DASH, MOVES, MUTE, onMoves, PAUSE, PLAY_AGAIN, UNPLUG } from './actions.ts';
import { Input } from './input.ts';
import { Seat } from './seat.ts';

const STILL = { x: 0, y: 0 };
const [SOUTH, FRAME_MS] = [0, 16];

afterEach(() => vi.useRealTimers());

function setUp() {
  const input = new Input(new Preferences(SafeStorage.inMemory()), () => {});
  const log = [];
  /** Opens a context that logs these actions, and gives the function that closes it. */
  function open(plan, ...actions) {
    const context = input.contexts.make(plan);
    context.handle(() => actions.map((action) => ({ action, run: () => log.push(`${plan.kind} ${action.name}`) })));
    return input.contexts.open(context);
  }
  const down = (code, more = {}) => input.press({ device: 'keyboard', code, ...more });
  const frame = (...pads) => input.readGamepads(pads, FRAME_MS);
  return { input, log, open, down, frame, seat: input.seats[0] };
}

const pad = (axes, ...held) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: held.includes(index) })),
});

describe('contexts', () => {
  test('one key is one action in play and another in a menu, and only the top context takes it', () => {
    const { log, open, down } = setUp();
    open({ kind: 'play' }, DASH, PLAY_AGAIN);
    const close = open({ kind: 'menu' }, CONFIRM);
    down('Space');
    down('KeyR');
    close();
    down('Space');
    expect(log).toEqual(['menu confirm', `play ${DASH.name}`]);
  });

  test.each([
    ['play', ['menu mute']],
    ['dialog', []],
    ['text', ['menu back']],
  ])('of a letter and a gamepad’s button, a %s context lets through %j', (kind, expected) => {
    const { log, open, down, input } = setUp();
    open({ kind: 'menu' }, MUTE, BACK);
    open({ kind });
    down('KeyM');
    input.press({ device: 'gamepad 0', code: 'PadEast' });
    expect(log).toEqual(expected);
  });

  test('a key that is held as a context opens does nothing there until it is pressed again', () => {
    const { input, log, open, down } = setUp();
    open({ kind: 'play' });
    down('Space');
    open({ kind: 'menu' }, CONFIRM);
    expect([down('Space', { isRepeat: true }), input.releaseKey('Space'), ...log]).toEqual([true, true]);
    down('Space');
    expect(log).toEqual(['menu confirm']);
  });

  test('presses during a context’s grace period are ignored, and do not make it longer', () => {
    vi.useFakeTimers();
    const { log, open, down } = setUp();
    open({ kind: 'menu', graceMs: 500 }, CONFIRM);
    const taken = [200, 200, 200].map((ms) => {
      vi.advanceTimersByTime(ms);
      down('Enter');
      return log.length;
    });
    expect(taken).toEqual([0, 0, 1]);
  });

  test('letters that are typed in a text field steer nobody', () => {
    const { open, down, seat } = setUp();
    open({ kind: 'text' });
    expect([down('KeyW'), seat.poll()]).toEqual([false, STILL]);
  });
});

describe('held keys', () => {
  test('a tap shorter than one step counts, once', () => {
    const { input, down, seat } = setUp();
    down('ArrowUp');
    input.releaseKey('ArrowUp');
    expect([seat.poll().y, seat.poll().y]).toEqual([-1, 0]);
  });

  test('a key that was held stops on the step that it is released', () => {
    const { input, down, seat } = setUp();
    down('KeyD');
    seat.poll();
    input.releaseKey('KeyD');
    expect(seat.poll()).toEqual(STILL);
  });

  test('of Left and Right the later wins, even while the earlier one repeats', () => {
    const { input, down, seat } = setUp();
    for (const code of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowLeft']) down(code);
    expect(seat.poll()).toEqual({ x: 1, y: 1 });
    input.releaseKey('ArrowRight');
    expect(seat.poll()).toEqual({ x: -1, y: 1 });
  });

  test('two keys for one direction hold it until both are released', () => {
    const { input, down, seat } = setUp();
    down('ArrowLeft');
    down('KeyA');
    seat.poll();
    input.releaseKey('ArrowLeft');
    expect(seat.poll().x).toBe(-1);
  });

  test('an action that takes another’s key swaps with it, and both are named by their new keys', () => {
    const { input, down, seat } = setUp();
    const [up] = MOVES;
    input.keymap.remap([...MOVES, DASH], up, 'Space');
    down('Space');
    expect([input.keymap.nameKey(up), input.keymap.nameKey(DASH), seat.poll().y]).toEqual(['Space', 'W', -1]);
  });
});

describe('gamepads', () => {
  test('pedals that rest at one end neither steer nor work a menu, even when they are pressed', () => {
    const { input, log, down, frame, seat } = setUp();
    const menu = input.contexts.make({ kind: 'menu' });
    menu.handle(() => onMoves({ run: (direction) => log.push(direction) }));
    input.contexts.open(menu);
    for (const axis of [-1, -1, -0.5, 0, 0.5, 1, 0, -1]) frame(pad([axis, -1]));
    expect([seat.poll(), input.isGamepadInUse.value, log]).toEqual([STILL, false, []]);
    down('ArrowRight');
    frame(pad([-1, -1]));
    expect(seat.poll()).toEqual({ x: 1, y: 0 });
  });

  test('a stick that was tilted as it was plugged in steers once it has rested', () => {
    const { frame, seat } = setUp();
    frame(pad([1, 0]));
    for (let frames = 0; frames < 30; frames++) frame(pad([0, 0]));
    frame(pad([1, 0]));
    expect(seat.poll()).toEqual({ x: 1, y: 0 });
  });

  test('a key takes over from a stick that is stuck', () => {
    const { down, frame, seat } = setUp();
    frame(pad([0, 0]));
    frame(pad([-1, 0]));
    down('ArrowRight');
    frame(pad([-1, 0]));
    expect(seat.poll()).toEqual({ x: 1, y: 0 });
  });

  test.each([
    ['a key', ({ down }) => down('Enter')],
    ['the pointer', ({ input }) => input.notePointer()],
  ])('a pedal that read as centred until its first press stops working a menu once %s is used', (_name, use) => {
    const parts = setUp();
    const { input, log, frame, seat } = parts;
    const menu = input.contexts.make({ kind: 'menu' });
    menu.handle(() => onMoves({ repeats: true, run: (direction) => log.push(direction) }));
    input.contexts.open(menu);
    for (const axis of [0, 0, 1, 0, -1]) frame(pad([0, axis]));
    log.length = 0;
    use(parts);
    for (let frames = 0; frames < 60; frames++) frame(pad([0, -1]));
    expect([seat.poll(), input.isGamepadInUse.value, log]).toEqual([STILL, false, []]);
  });

  test('a stick goes on steering while a key dashes', () => {
    const { open, down, frame, seat } = setUp();
    open({ kind: 'play' }, DASH);
    frame(pad([0, 0]));
    frame(pad([1, 0]));
    down('Space');
    frame(pad([1, 0]));
    expect(seat.poll()).toEqual({ x: 1, y: 0 });
  });

  test('unplugging the gamepad that steers is an action, and unplugging an idle one is not', () => {
    const { log, open, frame, seat } = setUp();
    open({ kind: 'play' }, PAUSE, UNPLUG);
    frame(pad([0, 0]), pad([0, 0]));
    frame(pad([0, 0]), pad([1, 0]));
    frame(null, pad([1, 0]));
    expect(log).toEqual([]);
    frame(null, null);
    expect([log, seat.poll()]).toEqual([['play unplug'], STILL]);
  });

  test('a held button is one press', () => {
    const { log, open, frame } = setUp();
    open({ kind: 'menu' }, CONFIRM);
    for (let frames = 0; frames < 60; frames++) frame(pad([0, 0], SOUTH));
    expect(log).toEqual(['menu confirm']);
  });

  test('each seat is steered by its own devices', () => {
    const { input, down, frame } = setUp();
    input.seats = ['keyboard', 'gamepad 0', 'gamepad 1'].map(
      (own) => new Seat({ owns: (device) => device === own, keysFollowGrid: () => false }),
    );
    frame(pad([0, 0]), pad([0, 0]));
    frame(pad([1, 0]), pad([0, 1]));
    down('ArrowUp');
    frame(pad([1, 0]), pad([0, 1]));
    expect(input.seats.map((seat) => seat.poll())).toEqual([
      { x: 0, y: -1 },
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ]);
  });
});
