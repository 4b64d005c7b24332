import type { JSX } from 'preact';
import type { SessionView } from '../../play/game-client.ts';
import type { LoggedMessage } from '../../play/message.ts';
import { seenWithin } from '../../play/message.ts';
import { useWatched } from '../../play/use-watched.ts';
import { pinnedAt } from '../widgets/pins.tsx';

const FLOAT_MS = 1100;

interface Props {
  readonly session: SessionView;
  /** For places two tiles apart. Words keep within their own, and new ones replace those that still float there. */
  readonly isConfined?: boolean;
}

/** The words that rise from where something has just happened. It belongs inside `Pins`. */
export function Floaters({ session, isConfined = false }: Props): JSX.Element {
  const afloat = (): LoggedMessage[] => {
    const all = seenWithin(session.messages, FLOAT_MS).filter(({ floats }) => floats);
    return isConfined ? [...new Map(all.map((each) => [each.floats?.at.join(), each])).values()] : all;
  };
  // Draws again only when one comes or goes.
  useWatched(session, () =>
    afloat()
      .map(({ serial }) => serial)
      .join(),
  ).value;

  return (
    <>
      {afloat().map(
        ({ serial, floats, tone }) =>
          floats && (
            <b
              key={serial}
              class={isConfined ? 'floater confined' : 'floater'}
              data-tone={tone}
              style={pinnedAt(session.diorama, floats.at)}
              aria-hidden="true"
            >
              {floats.text}
            </b>
          ),
      )}
    </>
  );
}
