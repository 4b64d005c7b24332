import { CALLS, type Call } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../input/actions.ts';
import type { RoomClient } from '../../online/room-client.ts';
import type { Sound } from '../../stage/sound/speaker.ts';
import { PressButton } from '../../ui/hud/press-button.tsx';
import { useServices } from '../../ui/services.ts';
import { KeyCap, useActions } from '../../ui/use-input.tsx';
import { PadButton } from '../../ui/widgets/screen-keyboard.tsx';
import { togetherWords } from './words.ts';

const GAMEPAD: Readonly<Record<Call, readonly [code: string, name: string]>> = {
  mine: ['PadWest', 'X'],
  help: ['PadNorth', 'Y'],
  here: ['PadEast', 'B'],
  thanks: ['PadTrigger', 'RT'],
};

const actionOf = (call: Call, index: number): Action => ({
  name: `call-${call}`,
  codes: [`Digit${index + 1}`, `Numpad${index + 1}`, GAMEPAD[call][0]],
});

/** Each has the tune of its word, so that it is known without looking. */
const VOICES: Readonly<Record<Call, Sound>> = {
  mine: [{ wave: 'square', pitch: 587, slideTo: 440, length: 0.16, volume: 0.11 }],
  help: [
    { wave: 'square', pitch: 740, slideTo: 988, length: 0.1, volume: 0.11 },
    { wave: 'square', pitch: 740, slideTo: 988, delay: 0.14, length: 0.1, volume: 0.11 },
  ],
  here: [{ wave: 'triangle', pitch: 659, slideTo: 1047, length: 0.2, volume: 0.24 }],
  thanks: [
    { wave: 'triangle', pitch: 1047, length: 0.1, volume: 0.2 },
    { wave: 'triangle', pitch: 784, delay: 0.11, length: 0.22, volume: 0.2 },
  ],
};

export function CallButtons({ client }: { client: RoomClient }): JSX.Element {
  const call = (index: number): void => client.send({ type: 'call', call: CALLS[index] as Call });
  useActions(CALLS.map((each, index) => ({ action: actionOf(each, index), run: () => call(index) })));
  return (
    <fieldset class="calls" aria-label={togetherWords.quickCalls}>
      {CALLS.map((each, index) => (
        <PressButton
          key={each}
          session={{ press: call }}
          input={index}
          label={togetherWords.calls[each]}
          class="button"
        >
          <KeyCap action={actionOf(each, index)} class="for-keys" />
          <span class="for-pad">
            <PadButton name={GAMEPAD[each][1]} />
          </span>
          {togetherWords.calls[each]}
        </PressButton>
      ))}
    </fieldset>
  );
}

/** Plays each call as it comes, and says it to a screen reader. */
export function CallVoice({ client }: { client: RoomClient }): JSX.Element {
  const { speaker } = useServices();
  const mountedAt = useRef(performance.now());
  const [seat, latest] = Object.entries(client.calls.value).sort(([, a], [, b]) => b.at - a.at)[0] ?? [];
  const heard = latest && latest.at >= mountedAt.current ? latest : undefined;
  useLayoutEffect(() => heard && speaker.play(VOICES[heard.call]), [heard]);
  return (
    <p class="unseen" role="status">
      {heard && `${Number(seat) + 1}: ${togetherWords.calls[heard.call]}`}
    </p>
  );
}
