import type { JSX } from 'preact';
import { type Handler, START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { Playback } from '../../play/playback.ts';
import { SPEEDS } from '../../play/playback.ts';
import { useServices } from '../../ui/services.ts';
import { LEAVE_PAGE, menuHandlers, useActions } from '../../ui/use-input.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';

const SKIP_MS = 5000;

/** The keys that work a replay. A gamepad moves between the buttons instead. */
export function useViewerInput(playback: Playback): void {
  const { focus } = useServices().input;
  const { step, speed, stepMs } = playback;
  const toggle = (): void => playback.toggle();
  const skip = (by: number): void => playback.seek(step.value + (by * SKIP_MS) / stepMs);
  const changeSpeed = (by: number): void => {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
  };
  const onKey = (name: string, code: string, run: () => void): Handler => ({
    action: { name, codes: [code] },
    repeats: true,
    run,
  });
  useActions([
    onKey('skip-back', 'ArrowLeft', () => skip(-1)),
    onKey('skip-on', 'ArrowRight', () => skip(1)),
    onKey('faster', 'ArrowUp', () => changeSpeed(1)),
    onKey('slower', 'ArrowDown', () => changeSpeed(-1)),
    onKey('step-back', 'Comma', () => playback.nudge(-1)),
    onKey('step-on', 'Period', () => playback.nudge(1)),
    { action: START, run: toggle },
    LEAVE_PAGE,
    ...menuHandlers(focus, { onConfirm: toggle }),
  ]);
}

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
