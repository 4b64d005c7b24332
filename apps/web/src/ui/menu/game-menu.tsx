import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import type { TurnBasedSession } from '../../play/turn-based-session.ts';
import { focusOnArrival, useKeys } from '../hooks.ts';
import { boardPath, playPath } from '../paths.ts';
import { Instructions } from '../play/instructions.tsx';
import { moveFocusByKey } from '../spatial-focus.ts';
import { VariantPicker } from '../widgets/mode-picker.tsx';
import { words } from '../words.ts';
import { Credits } from './credits.tsx';
import './menu.css';

interface Props {
  readonly entry: GameEntry;
  readonly client: GameClient;
  readonly variant: string;
  /** Names a daily or a race, whose variant is fixed. */
  readonly occasion: string | undefined;
  readonly session: TurnBasedSession;
}

type Sheet = 'instructions' | 'credits' | 'confirm';

/** The menu of a game that can be saved. */
export function GameMenu(props: Props): JSX.Element {
  const { entry, session } = props;
  const [sheet, setSheet] = useState<Sheet>();
  const close = (): void => setSheet(undefined);
  useLayoutEffect(
    () => () => queueMicrotask(() => focusOnArrival(document.querySelector(`[data-opens="${sheet}"]`))),
    [sheet],
  );
  useKeys((event) => (event.code === 'Escape' ? close() : moveFocusByKey(event)));

  return (
    <section class="panel game-menu" aria-label={words.menu.title} aria-busy={session.phase.value === 'counting-in'}>
      {sheet === undefined && <Choices {...props} open={setSheet} />}
      {sheet === 'instructions' && (
        <MenuSheet title={words.menu.instructions} close={close}>
          <Instructions entry={entry} client={props.client} variant={props.variant} />
        </MenuSheet>
      )}
      {sheet === 'credits' && (
        <MenuSheet title={words.menu.credits} close={close}>
          <Credits />
        </MenuSheet>
      )}
      {sheet === 'confirm' && (
        <MenuSheet title={words.menu.confirm} close={close}>
          <p>{session.save.value.status === 'saved' ? words.menu.endsSave : words.menu.dropsDamagedSave}</p>
          <button type="button" class="button" onClick={() => session.startOver()}>
            {words.menu.startOver}
          </button>
        </MenuSheet>
      )}
    </section>
  );
}

function Choices({ entry, variant, occasion, session, open }: Props & { open(sheet: Sheet): void }): JSX.Element {
  const { route } = useLocation();
  const save = session.save.value;
  const savedRun = save.status === 'saved' ? save.recording.run : undefined;
  const { Emblem } = entry;
  const choose = (chosen: string): void => route(playPath(entry, chosen), true);

  function startNew(): void {
    const mistake = document.querySelector<HTMLElement>('.game-menu [aria-invalid="true"]');
    if (mistake) mistake.focus();
    else if (save.status === 'empty') session.start();
    else open('confirm');
  }

  function carryOn(): void {
    session.continue();
    if (!occasion) choose(session.recording.run.setup.variant);
  }

  return (
    <>
      <h2>
        <Emblem /> {entry.words.title}
      </h2>
      {occasion ? <b>{occasion}</b> : <VariantPicker entry={entry} variant={variant} onChange={choose} />}
      {save.status === 'damaged' && <p role="alert">{words.menu.damaged}</p>}
      {session.wasOvertaken.value && <p role="alert">{words.menu.overtaken}</p>}
      <div class="menu-choices">
        <button
          type="button"
          class={savedRun ? 'button' : 'button primary'}
          onClick={startNew}
          ref={savedRun ? null : focusOnArrival}
        >
          {words.menu.newGame}
        </button>
        <button
          type="button"
          class={savedRun ? 'button primary' : 'button'}
          disabled={!savedRun}
          onClick={carryOn}
          ref={savedRun ? focusOnArrival : null}
        >
          {words.menu.continue}
          {savedRun && (
            <small>{`${entry.nameVariant(savedRun.setup.variant)} · ${entry.formatScore(savedRun.score)}`}</small>
          )}
        </button>
        <a class="button" href={boardPath(entry, variant)}>
          {words.menu.highScores}
        </a>
        <button type="button" class="button" data-opens="instructions" onClick={() => open('instructions')}>
          {words.menu.instructions}
        </button>
        <button type="button" class="button" data-opens="credits" onClick={() => open('credits')}>
          {words.menu.credits}
        </button>
        <a class="button" href="/">
          {words.menu.back}
        </a>
      </div>
    </>
  );
}

function MenuSheet(props: { title: string; close(): void; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <h2 class="sheet">{props.title}</h2>
      {props.children}
      <button type="button" class="button primary" onClick={props.close} ref={focusOnArrival}>
        {words.menu.back} <kbd>{words.keys.escape}</kbd>
      </button>
    </>
  );
}
