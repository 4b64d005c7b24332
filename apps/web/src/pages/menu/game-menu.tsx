import type { Run } from '@out-of-order/engine';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { BACK } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import type { RunPlan } from '../../play/session.ts';
import type { TurnBasedSession } from '../../play/turn-based-session.ts';
import { viewVariant } from '../../play/variant.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap, LEAVE_PAGE, useMenu } from '../../ui/use-input.tsx';
import { VariantPicker } from '../mode-picker.tsx';
import { boardPath, playPath } from '../paths.ts';
import { Instructions } from '../play/instructions.tsx';
import { wordsIfUnsaved } from '../play/unsaved.ts';
import { useToday } from '../use-today.ts';
import { Credits } from './credits.tsx';
import { type SaveStanding, standingOf } from './save-standing.ts';
import './menu.css';

interface Props {
  readonly entry: GameEntry;
  readonly client: GameClient;
  readonly plan: RunPlan;
  /** Names a daily, a race or a takeover, whose variant is fixed. */
  readonly occasion: string | undefined;
  readonly session: TurnBasedSession;
}

type Sheet = 'instructions' | 'credits' | 'confirm';

/** The menu of a game that can be saved. */
export function GameMenu(props: Props): JSX.Element {
  const { entry, plan, session } = props;
  const { tokens, input } = useServices();
  const { now } = useToday();
  const save = session.save.value;
  const standing = save.status === 'saved' ? standingOf(save.admission, plan.daily ?? false, now, tokens) : undefined;
  const { endsSave, endsUnrankedSave, dropsDamagedSave } = words.menu;
  const [sheet, setSheet] = useState<Sheet>();
  /** The focus goes back to the button of the sheet that was closed. */
  const [closed, setClosed] = useState<Sheet>();
  function close(): void {
    setClosed(sheet);
    setSheet(undefined);
  }
  useMenu({ movesByKeys: true, onConfirm: () => input.focus.press() }, [
    sheet ? { action: BACK, run: close } : LEAVE_PAGE,
  ]);

  return (
    <section class="panel game-menu" aria-label={words.menu.title} aria-busy={session.phase.value === 'counting-in'}>
      {sheet === undefined && <Choices {...props} standing={standing} closed={closed} open={setSheet} />}
      {sheet === 'instructions' && (
        <MenuSheet title={words.menu.instructions} close={close}>
          <Instructions entry={entry} client={props.client} setup={plan} />
        </MenuSheet>
      )}
      {sheet === 'credits' && (
        <MenuSheet title={words.menu.credits} close={close}>
          <Credits />
        </MenuSheet>
      )}
      {sheet === 'confirm' && (
        <MenuSheet title={words.menu.confirm} close={close}>
          <p>{standing ? (standing.isRanked ? endsSave : endsUnrankedSave) : dropsDamagedSave}</p>
          <button type="button" class="button" onClick={() => session.startOver()}>
            {words.menu.startOver}
          </button>
        </MenuSheet>
      )}
    </section>
  );
}

interface ChoicesProps extends Props {
  readonly standing: SaveStanding | undefined;
  readonly closed: Sheet | undefined;
  open(sheet: Sheet): void;
}

function Choices({ entry, plan, occasion, session, standing, closed, open }: ChoicesProps): JSX.Element {
  const variant = viewVariant(entry, plan);
  const unsaved = wordsIfUnsaved(session);
  const { route } = useLocation();
  const save = session.save.value;
  const savedRun = save.status === 'saved' ? save.recording.run : undefined;
  const leadsToSave = standing !== undefined && (standing.isRanked || !standing.isOutdated);
  const { Emblem } = entry;
  const choose = (chosen: string): void => route(playPath(entry, chosen), true);
  const mistake = useRef<HTMLInputElement>(null);
  const leading = closed === 'instructions' || closed === 'credits' ? closed : leadsToSave ? 'continue' : 'new';
  const focusIf = (choice: typeof leading): typeof focusOnArrival | null =>
    choice === leading ? focusOnArrival : null;

  function startNew(): void {
    if (mistake.current) mistake.current.focus();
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
      {occasion ? <b>{occasion}</b> : <VariantPicker variant={variant} onChange={choose} mistake={mistake} />}
      {save.status === 'damaged' && <p role="alert">{words.menu.damaged}</p>}
      {standing?.warning && <p role="status">{standing.warning}</p>}
      {unsaved && <p class="aside">{unsaved.notSaved}</p>}
      {session.wasOvertaken.value && <p role="alert">{words.menu.overtaken}</p>}
      <div class="menu-choices">
        <button type="button" class={leadsToSave ? 'button' : 'button primary'} onClick={startNew} ref={focusIf('new')}>
          {standing?.isOutdated ? words.daily.playToday : words.menu.newGame}
        </button>
        <button
          type="button"
          class={leadsToSave ? 'button primary' : 'button'}
          disabled={!savedRun}
          onClick={carryOn}
          ref={focusIf('continue')}
        >
          {words.menu.continue}
          {savedRun && <small>{describeSave(entry, savedRun)}</small>}
        </button>
        <a class="button" href={boardPath(variant, plan.daily && !session.followsReplay ? { period: 'daily' } : {})}>
          {words.menu.highScores}
        </a>
        <button type="button" class="button" ref={focusIf('instructions')} onClick={() => open('instructions')}>
          {words.menu.instructions}
        </button>
        <button type="button" class="button" ref={focusIf('credits')} onClick={() => open('credits')}>
          {words.menu.credits}
        </button>
        <a class="button" href="/">
          {words.menu.back}
        </a>
      </div>
    </>
  );
}

function describeSave(entry: GameEntry, { setup, score }: Pick<Run, 'setup' | 'score'>): string {
  const { label, formatScore } = viewVariant(entry, setup);
  return `${label} · ${formatScore(score)}`;
}

function MenuSheet(props: { title: string; close(): void; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <h2 class="sheet">{props.title}</h2>
      {props.children}
      <div class="sheet-foot">
        <button type="button" class="button primary" onClick={props.close} ref={focusOnArrival}>
          {words.menu.back} <KeyCap action={BACK} />
        </button>
      </div>
    </>
  );
}
