import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { Playback } from '../../play/playback.ts';
import { SPEEDS } from '../../play/playback.ts';
import { IconButton } from '../../ui/widgets/icon-button.tsx';

export function Transport({ playback }: { playback: Playback }): JSX.Element {
  const isPlaying = playback.isPlaying.value;
  return (
    <div class="actions transport">
      <IconButton icon="back" label={words.viewer.stepBack} onClick={() => playback.nudge(-1)} />
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? words.pause : words.play}
        isPrimary
        onClick={() => playback.toggle()}
      />
      <IconButton icon="forward" label={words.viewer.stepOn} onClick={() => playback.nudge(1)} />
      <select
        class="field"
        aria-label={words.viewer.speed}
        value={playback.speed.value}
        onChange={({ currentTarget }) => {
          playback.speed.value = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
