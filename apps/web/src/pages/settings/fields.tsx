import type { JSX } from 'preact';
import { CUES } from '../../play/cues.ts';
import type { PersistedSignal } from '../../storage/persisted-signal.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';

// Labelled controls for one persisted signal each.

export function Toggle({ label, setting }: { label: string; setting: PersistedSignal<boolean> }): JSX.Element {
  return (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        checked={setting.value}
        onChange={({ currentTarget }) => setting.write(currentTarget.checked)}
      />
    </label>
  );
}

export function Volume({ label, setting }: { label: string; setting: PersistedSignal<number> }): JSX.Element {
  const { speaker } = useServices();
  return (
    <label class="setting">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={100 * setting.value}
        onInput={({ currentTarget }) => setting.write(currentTarget.valueAsNumber / 100)}
        onChange={() => speaker.play(CUES.beat)}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly setting: PersistedSignal<Value>;
  readonly options: readonly (readonly [value: Value, name: string])[];
  /** Changing the language reloads the page, after which this field has the focus again. */
  readonly reloads?: boolean;
}

export function Choice<Value extends string | number>({
  label,
  setting,
  options,
  reloads,
}: ChoiceProps<Value>): JSX.Element {
  function choose(index: number): void {
    const [value = setting.value] = options[index] ?? [];
    setting.write(value);
    if (!reloads) return;
    history.replaceState({ wasReloaded: true }, '');
    location.reload();
  }
  return (
    <label class="setting">
      {label}
      <select
        class="field"
        ref={reloads && history.state?.wasReloaded ? focusOnArrival : null}
        value={setting.value}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
