import { expect, test, vi } from 'vitest';
import { Speaker } from './speaker.ts';

const voice = vi.hoisted(() => vi.fn());
vi.mock('./synthesiser.ts', () => ({
  Synthesiser: class {
    voice = voice;
  },
  variation: () => 1,
}));

test('a sound starts after what the audio thread has already rendered, and before a frame has passed', () => {
  class AudioContext {
    state = 'running';
    currentTime = 5;
    async resume() {}
  }
  const globals = { AudioContext, window: { AudioContext }, document: new EventTarget(), addEventListener() {} };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const speaker = new Speaker();
  speaker.wake();
  speaker.play([]);
  const [, time] = voice.mock.lastCall;
  expect(time).toBeGreaterThan(5.01);
  expect(time).toBeLessThan(5 + 1 / 60);
});
