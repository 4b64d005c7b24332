import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Action, PAUSE, UNPLUG } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { SessionView } from '../../play/game-client.ts';
import type { FeatureCard } from '../../play/mechanic-view.ts';
import { focusOnArrival } from '../hooks.ts';
import { useServices } from '../services.ts';
import { KeyCap, useMenu, useOnTop, useScope } from '../use-input.tsx';
import { FeatureLine } from './feature-card.tsx';
import { Slot } from './slots.tsx';

interface Props {
  readonly session: Pick<SessionView, 'press'>;
  readonly title: string;
  readonly note: ComponentChildren;
  readonly choices: readonly FeatureCard[];
  /** The input of the first choice. The one after the last declines them all. */
  readonly firstInput: number;
}

/** The panel opens while the player is still pressing things for the game, so it ignores presses for this long. */
const GRACE_MS = 500;

function pick(index: number): Action {
  return { name: `pick-${index + 1}`, codes: [`Digit${index + 1}`] };
}

/** Take one of a few, by pointer, by number, or with the arrows and Enter. In a replay it takes no input. */
export function ChoicePanel({ session, title, note, choices, firstInput }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const first = useRef<HTMLButtonElement>(null);
  const { focus } = useServices().input;
  const menu = useMenu(
    // After a click elsewhere, Confirm only brings the focus back, since a choice cannot be undone.
    { root, movesByKeys: true, graceMs: GRACE_MS, passes: [PAUSE, UNPLUG], onConfirm: () => focus.select() },
    choices.map((_, index) => ({ action: pick(index), run: () => choose(index) })),
    useScope().plan.kind === 'play',
  );
  useOnTop(menu, () => focusOnArrival(first.current), []);

  function choose(index: number): void {
    if (menu.isPastGrace) session.press(firstInput + index);
  }

  return (
    <Slot name="panel">
      <section class="panel choice-panel" aria-label={title} ref={root}>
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
            ref={index === 0 ? first : null}
          >
            <FeatureLine feature={choice} />
            <KeyCap action={pick(index)} />
          </button>
        ))}
        <button type="button" class="button decline" onClick={() => choose(choices.length)}>
          {words.decline}
        </button>
      </section>
    </Slot>
  );
}
