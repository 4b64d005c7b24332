import { isPuzzle } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { BACK, GIVE_UP, PAUSE } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { TurnBasedSession } from '../../play/turn-based-session.ts';
import { viewVariant } from '../../play/variant.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap, useMenu } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { SoundAndPicture } from '../settings/device-settings.tsx';
import { Instructions } from './instructions.tsx';
import { wordsIfUnsaved } from './unsaved.ts';

/** The menu hides the floor, so that a player cannot use a pause to plan. */
export function PauseMenu({
  entry,
  client,
  session,
}: {
  entry: GameEntry;
  client: GameClient;
  session: Session;
}): JSX.Element {
  const { stage } = useServices();
  const root = useRef<HTMLDivElement>(null);
  const resume = (): void => session.resume();
  useMenu({ root, movesByKeys: true, onConfirm: resume }, [
    { action: PAUSE, run: resume },
    { action: BACK, run: resume },
    { action: GIVE_UP, run: () => session.giveUp() },
  ]);
  const { setup } = session.recording.run;
  const unsaved = wordsIfUnsaved(session);
  const isPictureLost = stage.status.value === 'lost';
  return (
    <div class="centred pause">
      <div class="panel" ref={root} role="dialog" aria-modal="true" aria-labelledby="pause-title">
        <h2 id="pause-title">{words.paused}</h2>
        {isPictureLost && <p role="alert">{words.errors.lostPicture}</p>}
        <div class="actions">
          <button type="button" class="button primary" disabled={isPictureLost} onClick={resume} ref={focusOnArrival}>
            <Icon name="play" /> {words.resume} <KeyCap action={PAUSE} />
          </button>
          <button type="button" class="button" onClick={() => session.giveUp()}>
            <Icon name="flag" /> {words.giveUp} <KeyCap action={GIVE_UP} />
          </button>
        </div>
        {session.terms?.isRanked && !isPuzzle(viewVariant(entry, setup)) && <p class="aside">{words.giveUpNote}</p>}
        {session instanceof TurnBasedSession && unsaved && <p class="aside">{unsaved.notSaved}</p>}
        {session instanceof TurnBasedSession && (
          <button type="button" class="button" onClick={() => session.leave()}>
            {unsaved?.leave ?? words.menu.saveAndLeave}
          </button>
        )}
        <SoundAndPicture />
        <Instructions entry={entry} client={client} setup={setup} />
      </div>
    </div>
  );
}
