import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Action, START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { focusOnArrival } from '../hooks.ts';
import { useModal } from './dialog.tsx';
import './screen-keyboard.css';

const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz-_.çáàâãéêíóôõ0123456789'];

const ERASE: Action = { name: 'erase', codes: ['PadWest'] };
const SPACE: Action = { name: 'space', codes: ['PadNorth'] };
const CAPITALS: Action = { name: 'capitals', codes: ['PadShoulder'] };

interface Props {
  readonly title: string;
  /** It starts out selected, so that the first character replaces it. */
  readonly text: string;
  readonly limit: number;
  onDone(text: string): void;
  onClose(): void;
}

/** A keyboard on the screen, for a gamepad. */
export function ScreenKeyboard({ title, text, limit, onDone, onClose }: Props): JSX.Element {
  const [typed, setTyped] = useState<readonly string[]>();
  const [isCapital, setCapital] = useState(false);
  const shown = typed?.join('') ?? text;
  const type = (character: string): void => setTyped((before = []) => [...before, character].slice(0, limit));
  const erase = (): void => setTyped((before = []) => before.slice(0, -1));
  const toggleCapitals = (): void => setCapital(!isCapital);
  const close = (): void => dialog.current?.close();
  function finish(): void {
    close();
    onDone(shown);
  }
  const dialog = useModal([
    { action: ERASE, run: erase },
    { action: SPACE, run: () => type(' ') },
    { action: CAPITALS, run: toggleCapitals },
    { action: START, run: finish },
  ]);

  return (
    <dialog ref={dialog} class="screen-keyboard" aria-label={title} onClose={onClose}>
      <div class="panel">
        <h2 class="caption">{title}</h2>
        <output class="field" dir="auto">
          {typed ? shown : <mark>{shown}</mark>}
        </output>
        <div class="screen-keys">
          {CHARACTERS.map((small, index) => {
            const character = isCapital ? small.toUpperCase() : small;
            return (
              <button
                key={small}
                type="button"
                class="button"
                onClick={() => type(character)}
                ref={index === 0 ? focusOnArrival : null}
              >
                {character}
              </button>
            );
          })}
        </div>
        <div class="screen-commands">
          <button type="button" class="button" aria-pressed={isCapital} onClick={toggleCapitals}>
            {words.typing.capitals} <PadButton name="LB" />
          </button>
          <button type="button" class="button" onClick={() => type(' ')}>
            {words.controls.space} <PadButton name="Y" />
          </button>
          <button type="button" class="button" onClick={erase}>
            {words.typing.erase} <PadButton name="X" />
          </button>
          <button type="button" class="button" onClick={close}>
            {words.cancel} <PadButton name="B" />
          </button>
          <button type="button" class="button primary" onClick={finish}>
            {words.typing.done} <PadButton name="Start" />
          </button>
        </div>
      </div>
    </dialog>
  );
}

/** A button of a gamepad, by its name on an Xbox one. */
export function PadButton({ name }: { name: string }): JSX.Element {
  return (
    <span class="pad-button" aria-hidden="true">
      {name}
    </span>
  );
}
