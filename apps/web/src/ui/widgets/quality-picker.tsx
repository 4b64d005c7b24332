import type { JSX } from 'preact';
import { quality } from '../../player-memory.ts';
import { QUALITY_NAMES } from '../../stage/quality.ts';
import { words } from '../words.ts';

const CHOICES = ['auto', ...QUALITY_NAMES] as const;

export function QualityPicker(): JSX.Element {
  return (
    <label class="inline-label">
      {words.graphics}
      <select
        class="field"
        value={quality.value}
        onChange={({ currentTarget }) => quality.write(CHOICES[currentTarget.selectedIndex] ?? 'auto')}
      >
        {CHOICES.map((choice) => (
          <option key={choice} value={choice}>
            {words.qualities[choice]}
          </option>
        ))}
      </select>
    </label>
  );
}
