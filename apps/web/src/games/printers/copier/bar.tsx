import { type Finale, isBeaten, needOf } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { clamp, range } from '../../../stage/maths.ts';
import { Slot } from '../../../ui/hud/slots.tsx';
import { goalOf } from './goal.ts';
import { words } from './words.ts';
import './bar.css';

type Props = HudProps<Finale, string>;

/** What is left of the copier in each phase, and what to do about it. */
export function CopierBar({ session }: Props): JSX.Element {
  const phases = useWatched(session, ({ rules }) => rules.copier.phases.length).value;
  const phase = useWatched(session, ({ copier }) => copier.phase).value;
  const isOpen = useWatched(session, ({ copier }) => copier.status === 'open').value;
  const line = useWatched(session, lineOf).value;
  return (
    <Slot name="mechanic">
      <div class="card copier-bar" data-open={String(isOpen)}>
        <b>{words.name}</b>
        <span class="caption">{words.phase(phase + 1, phases)}</span>
        <div class="illustration">
          {range(phases).map((index) => (
            <PhaseBar key={index} session={session} phase={index} />
          ))}
        </div>
        <p role="status">{line}</p>
      </div>
    </Slot>
  );
}

function PhaseBar({ session, phase }: Props & { phase: number }): JSX.Element {
  const left = useWatched(session, ({ copier, rules }) =>
    clamp(1 + phase - copier.phase - copier.blows / (rules.copier.phases[copier.phase]?.needs.length ?? 1)),
  ).value;
  return <span key={left} class="bar" style={{ '--filled': left }} />;
}

function lineOf(state: Finale): string {
  const { copier, rules, swallowed = 0 } = state;
  switch (goalOf(state)) {
    case 'dodge':
      return words.dodge;
    case 'fetch':
      return words.fetch(needOf(state));
    case 'tread':
      return words.tread;
    case 'run':
      return words.run;
    case 'lead':
      return words.lead(swallowed, rules.copies?.chokesOn ?? 0);
    case 'bring':
      return words.bring(needOf(state));
    default:
      if (isBeaten(copier)) return words.lastWords;
      return copier.status === 'roaring' ? (words.taunts[copier.phase] ?? '') : words.struck;
  }
}
