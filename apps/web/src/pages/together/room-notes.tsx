import { SEAT_KEPT_SECONDS } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoomClient } from '../../online/room-client.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { togetherWords } from './words.ts';

/** Most lost connections are back by then. */
const LONG_LOSS_MS = 8000;

/** For as long as there is no connection. If the server has died, no better news will ever come. */
export function ConnectionNote({ client }: { client: RoomClient }): JSX.Element {
  const [isLong, setLong] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_LOSS_MS);
    return () => clearTimeout(timer);
  }, []);
  const { connecting, reconnecting, noAnswer } = togetherWords;
  const wasIn = client.room.value !== undefined;
  return (
    <Note title={isLong ? noAnswer.title : wasIn ? reconnecting.title : connecting}>
      {isLong ? noAnswer.detail : wasIn ? reconnecting.detail(SEAT_KEPT_SECONDS) : undefined}
    </Note>
  );
}

export function Note({ title, children }: { title: string; children?: string | undefined }): JSX.Element {
  return (
    <div class="card message prompt room-note" role="status">
      <Icon name="waiting" />
      <div>
        <b>{title}</b>
        {children && <p>{children}</p>}
      </div>
    </div>
  );
}
