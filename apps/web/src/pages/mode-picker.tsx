import type { Mode } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '../language/words.ts';
import type { GameEntry, VariantPickerProps } from '../play/game-client.ts';
import { modesOf, type VariantView, variantIn } from '../play/variant.ts';
import { useServices } from '../ui/services.ts';
import { lastVariantIn } from './use-play.ts';

interface ModePickerProps {
  readonly entry: GameEntry;
  readonly mode: Mode;
  onChange(mode: Mode): void;
}

export function ModePicker({ entry, mode, onChange }: ModePickerProps): JSX.Element | null {
  const modes = modesOf(entry);
  if (modes.length < 2) return null;
  return (
    <fieldset class="tabs mode-picker" aria-label={words.mode}>
      {modes.map((each) => (
        <button key={each} type="button" aria-pressed={each === mode} onClick={() => onChange(each)}>
          {words.modes[each]}
        </button>
      ))}
    </fieldset>
  );
}

/** The mode, and then whatever Classic lets the player choose. */
export function VariantPicker({
  variant: { entry, name, mode },
  onChange,
  mistake,
  isDaily = false,
}: Omit<VariantPickerProps, 'variant'> & { variant: VariantView; isDaily?: boolean }): JSX.Element {
  const { ClassicPicker } = entry;
  const hasChoices = mode === 'classic' && !isDaily;
  // What was chosen for Classic is still there after a look at another mode.
  const classic = useRef(lastVariantIn('classic', entry, useServices().memory));
  if (hasChoices) classic.current = name;
  return (
    <>
      <ModePicker
        entry={entry}
        mode={mode}
        onChange={(chosen) => onChange(variantIn(entry, chosen, classic.current))}
      />
      {ClassicPicker && hasChoices && (
        <div data-game={entry.id}>
          <ClassicPicker variant={name} onChange={onChange} mistake={mistake} />
        </div>
      )}
    </>
  );
}
