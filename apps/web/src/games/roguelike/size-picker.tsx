import type { Size } from '@out-of-order/games/roguelike';
import { DEFAULT_SIZE, isLegalSide, parseSize, printSize, SIDE } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { VariantPickerProps } from '../../play/game-client.ts';
import { clamp } from '../../stage/maths.ts';
import { useTyping } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { FEWER, MORE } from './actions.ts';
import { words } from './words.ts';
import './size-picker.css';

export function SizePicker({ variant, onChange, mistake }: VariantPickerProps): JSX.Element {
  const parsed = parseSize(variant);
  const size = parsed.valid ? parsed.size : DEFAULT_SIZE;
  /** What is typed but not yet a legal side, such as the 1 of 12. */
  const [draft, setDraft] = useState<{ side: keyof Size; text: string }>();
  const id = useId();
  const focused = useRef<keyof Size>('rows');
  const typing = useTyping([
    { action: MORE, repeats: true, run: () => step(focused.current, 1) },
    { action: FEWER, repeats: true, run: () => step(focused.current, -1) },
  ]);

  function step(side: keyof Size, change: number): void {
    enter(side, String(clamp(size[side] + change, SIDE.least, SIDE.most)));
  }

  function enter(side: keyof Size, text: string): void {
    const isLegal = /^\d+$/.test(text.trim()) && isLegalSide(Number(text));
    setDraft(isLegal ? undefined : { side, text });
    if (isLegal) onChange(printSize({ ...size, [side]: Number(text) }));
  }

  return (
    <div class="size-picker">
      {(['rows', 'columns'] as const).map((side) => {
        const stepBy = (change: number) => (): void => step(side, change);
        return (
          <div key={side}>
            <label class="caption" for={id + side}>
              {words[side]}
            </label>
            <button type="button" class="button square" aria-label={words.fewer[side]} onClick={stepBy(-1)}>
              <Icon name="minus" />
            </button>
            <input
              id={id + side}
              ref={draft?.side === side ? (mistake ?? null) : null}
              {...typing}
              class="field"
              inputMode="numeric"
              autocomplete="off"
              value={draft?.side === side ? draft.text : size[side]}
              aria-invalid={draft?.side === side}
              aria-describedby={id}
              onFocus={({ currentTarget }) => {
                focused.current = side;
                currentTarget.select();
              }}
              onInput={({ currentTarget }) => enter(side, currentTarget.value)}
            />
            <button type="button" class="button square" aria-label={words.more[side]} onClick={stepBy(1)}>
              <Icon name="plus" />
            </button>
          </div>
        );
      })}
      <p id={id} class="aside" aria-live="polite" data-broken={String(draft !== undefined)}>
        {words.limits(SIDE.least, SIDE.most)}
      </p>
    </div>
  );
}
