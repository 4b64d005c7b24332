import { GIVE_UP } from '@out-of-order/engine';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameClient } from '../../play/game-client.ts';
import type { Playback } from '../../play/playback.ts';
import { Slot } from '../../ui/hud/slots.tsx';
import { ArrowKeys } from '../../ui/widgets/arrow-keys.tsx';
import { Pins, pinnedAt } from '../../ui/widgets/pins.tsx';

/** A click stays in view for about this long. */
const LINGER_MS = 250;

/** The keys that are down, or the place that was just clicked. */
export function ShownInput({ client, playback }: { client: GameClient; playback: Playback }): JSX.Element {
  const { inputs } = playback.timeline;
  const { placeOfInput } = client;
  const input = useComputed(() => {
    const step = playback.step.value;
    const recent = inputs.slice(Math.max(0, step - (placeOfInput ? Math.ceil(LINGER_MS / playback.stepMs) : 1)), step);
    return recent.findLast((each) => each !== 0 && each !== GIVE_UP) ?? 0;
  }).value;

  if (!placeOfInput) {
    return (
      <Slot name="buttons">
        <ArrowKeys held={client.keysOfInput?.(input, playback.diorama.angle.value) ?? input} />
      </Slot>
    );
  }
  return (
    <Pins diorama={playback.diorama}>
      {input !== 0 && <div key={input} class="shown-click" style={pinnedAt(playback.diorama, placeOfInput(input))} />}
    </Pins>
  );
}
