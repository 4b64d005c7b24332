import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { condense } from '../../../play/message.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { signed } from '../moves.ts';
import { words } from '../words.ts';

const LINES = 30;

/** The newest line is at the bottom, and older ones can be scrolled to. */
export function Log({ session }: HudProps<RoguelikeState, RoguelikeEvent>): JSX.Element {
  const lines = condense(useWatched(session, () => session.messages).value).slice(-LINES);
  return (
    <section class="card night night-log" aria-label={words.log.title}>
      <div class="caption">{words.log.title}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="lines" role="log" tabIndex={0}>
        <div>
          {lines.length < LINES && <p data-tone="notice">{words.log.opening}</p>}
          {lines.map(({ serial, text, tone, figure }) => (
            <p key={serial} data-tone={tone}>
              {text} {figure !== undefined && <b>{signed(figure)}</b>}
            </p>
          ))}
        </div>
      </div>
    </section>
  );
}
