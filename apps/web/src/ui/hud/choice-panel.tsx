import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { directionOf } from '../../input/keys.ts';
import { words } from '../../language/words.ts';
import type { SessionView } from '../../play/game-client.ts';
import type { FeatureCard } from '../../play/mechanic-view.ts';
import { focusOnArrival, useKeys } from '../hooks.ts';
import { moveFocusByKey } from '../spatial-focus.ts';
import { FeatureLine } from './feature-card.tsx';

interface Props {
  readonly session: Pick<SessionView, 'press'>;
  readonly title: string;
  readonly note: ComponentChildren;
  readonly choices: readonly FeatureCard[];
  /** The input of the first choice. The one after the last declines them all. */
  readonly firstInput: number;
}

/** Hands are still busy with the game when it opens, so it is deaf until they have been still for this long. */
const DEAF_MS = 500;

/** Take one of a few, by pointer, by number, or with the arrows and Enter. */
export function ChoicePanel({ session, title, note, choices, firstInput }: Props): JSX.Element {
  const busyAt = useRef(performance.now());
  function whenSettled(act: () => void): void {
    if (performance.now() - busyAt.current >= DEAF_MS) act();
    else busyAt.current = performance.now();
  }
  const choose = (index: number): void => whenSettled(() => session.press(firstInput + index));
  useLayoutEffect(() => () => document.querySelector<HTMLElement>('[role="application"]')?.focus(), []);
  useKeys((event) => {
    if (event.repeat || !document.querySelector('.play[data-phase="playing"]')) return;
    const index = Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1;
    if (index >= 0 && index < choices.length) choose(index);
    else if (directionOf(event.code)) whenSettled(() => moveFocusByKey(event));
  });

  return (
    <section class="panel choice-panel" aria-label={title} data-menu>
      <header>
        <h2>{title}</h2>
        <p class="aside">{note}</p>
      </header>
      {choices.map((choice, index) => (
        <button
          key={choice.name}
          type="button"
          class="button feature"
          onClick={() => choose(index)}
          ref={index === 0 ? focusOnArrival : null}
        >
          <FeatureLine feature={choice} />
          <kbd>{index + 1}</kbd>
        </button>
      ))}
      <button type="button" class="button decline" onClick={() => choose(choices.length)}>
        {words.decline}
      </button>
    </section>
  );
}
