import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { CONFIRM, isByGamepad } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { useTyping } from '../use-input.tsx';
import { PadButton, ScreenKeyboard } from './screen-keyboard.tsx';

type Props = Omit<JSX.IntrinsicElements['input'], 'value' | 'type' | 'list' | 'role'> & {
  readonly id: string;
  /** What is asked for. */
  readonly title: string;
  readonly value: string;
  /** The most characters that the on-screen keyboard types. */
  readonly limit: number;
  onText(text: string): void;
  /** The on-screen keyboard was closed with Done. */
  onDone?(text: string): void;
};

/** A line of text. A gamepad fills it in with a keyboard on the screen. */
export function TextField({ title, value, limit, onText, onDone, ...attributes }: Props): JSX.Element {
  const [showsKeyboard, setShowsKeyboard] = useState(false);
  const typing = useTyping([{ action: CONFIRM, when: isByGamepad, run: () => setShowsKeyboard(true) }]);
  return (
    <span class="text-field">
      <input
        class="field"
        autocomplete="off"
        {...attributes}
        {...typing}
        value={value}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
      />
      <span class="for-pad text-field-hint" aria-hidden="true">
        <PadButton name="A" /> {words.typing.open}
      </span>
      {showsKeyboard && (
        <ScreenKeyboard
          title={title}
          text={value}
          limit={limit}
          onDone={(text) => {
            onText(text);
            onDone?.(text);
          }}
          onClose={() => setShowsKeyboard(false)}
        />
      )}
    </span>
  );
}

/** A text field under its label, for a form that reads it by `name`. */
export function LabelledField(props: {
  label: string;
  name: string;
  atFirst?: string | undefined;
  limit: number;
  isRequired?: boolean;
}): JSX.Element {
  const { label, name, atFirst = '', limit, isRequired = false } = props;
  const [text, setText] = useState(atFirst);
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <TextField
        id={id}
        name={name}
        title={label}
        value={text}
        limit={limit}
        maxLength={limit}
        required={isRequired}
        autocapitalize="off"
        spellcheck={false}
        onText={setText}
      />
    </div>
  );
}
