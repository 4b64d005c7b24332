import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '../language/words.ts';
import type { GameEntry, VariantPickerProps } from '../play/game-client.ts';
import { OVERTIME } from '../play/modes.ts';
import { useServices } from '../ui/services.ts';
import { lastClassicVariant } from './use-play.ts';

export function ModePicker({
  isOvertime,
  onChange,
}: {
  isOvertime: boolean;
  onChange(isOvertime: boolean): void;
}): JSX.Element {
  return (
    <fieldset class="tabs mode-picker" aria-label={words.mode}>
      {[false, true].map((each) => (
        <button key={each} type="button" aria-pressed={each === isOvertime} onClick={() => onChange(each)}>
          {each ? words.modes.overtime : words.modes.classic}
        </button>
      ))}
    </fieldset>
  );
}

/** Classic or Overtime, and then whatever Classic lets the player choose. */
export function VariantPicker({
  entry,
  variant,
  onChange,
  mistake,
  isDaily = false,
}: VariantPickerProps & { entry: GameEntry; isDaily?: boolean }): JSX.Element {
  const { ClassicPicker } = entry;
  // What was chosen for Classic is still there after a look at Overtime.
  const classic = useRef(lastClassicVariant(entry, useServices().memory));
  if (variant !== OVERTIME && !isDaily) classic.current = variant;
  return (
    <>
      <ModePicker
        isOvertime={variant === OVERTIME}
        onChange={(isOvertime) => onChange(isOvertime ? OVERTIME : classic.current)}
      />
      {ClassicPicker && variant !== OVERTIME && !isDaily && (
        <ClassicPicker variant={variant} onChange={onChange} mistake={mistake} />
      )}
    </>
  );
}
