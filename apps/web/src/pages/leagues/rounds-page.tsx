import { NAME_LENGTH, TOURNAMENT_LIMITS } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { CATALOGUE, findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { variantIn, viewVariant } from '../../play/variant.ts';
import { cycle } from '../../stage/maths.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import { useServices } from '../../ui/services.ts';
import { useTyping } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MenuPage } from '../../ui/widgets/menu-page.tsx';
import { LabelledField } from '../../ui/widgets/text-field.tsx';
import { leaguePath } from '../paths.ts';
import { type Draft, draftOf, type Reading, readDraft } from './drafts.ts';
import { roundOf } from './presets.ts';
import { useStartTournament } from './start-tournament.tsx';
import { formatSpan, HOUR_MS } from './times.ts';
import { useRequest } from './use-request.ts';
import { leagueWords } from './words.ts';
import './leagues.css';

const TRIES = [1, 3, null] as const;

/** A tournament whose rounds the owner sets. */
export function RoundsPage(): JSX.Element {
  const says = leagueWords.form;
  const { id = '' } = useRoute().params;
  const now = useServices().clock.now();
  const start = useStartTournament(id, true);
  const { isBusy, failure, send } = useRequest();
  const [drafts, setDrafts] = useState(() => [draftOf(roundOf(CATALOGUE[0], now, now + HOUR_MS, 3))]);
  const readings = drafts.map((draft) => readDraft(draft, now));

  /** It follows the last, and is as long. */
  function addRound(): void {
    const { request, lengthMs = HOUR_MS } = readings.at(-1) ?? {};
    const opensAt = request ? Date.parse(request.closesAt) : now;
    const tries = request ? request.tries : 3;
    setDrafts([...drafts, draftOf(roundOf(cycle(CATALOGUE, drafts.length), opensAt, opensAt + lengthMs, tries))]);
  }

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name'));
    const rounds = readings.flatMap(({ request }) => request ?? []);
    if (rounds.length === drafts.length) send(() => start({ name, rounds }));
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  return (
    <MenuPage title={leagueWords.tournament.start}>
      <h1>{leagueWords.tournament.start}</h1>
      <form id="rounds" class="scrolls leagues" onSubmit={submit}>
        <LabelledField label={says.name} name="name" atFirst={says.nameAtFirst} limit={NAME_LENGTH.most} isRequired />
        <p class="aside">{says.zone(new Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' '))}</p>
        {drafts.map((draft, index) => (
          <RoundFields
            key={index}
            number={index + 1}
            draft={draft}
            reading={readings[index] ?? {}}
            onChange={(change) => setDrafts(drafts.with(index, { ...draft, ...change }))}
            onRemove={drafts.length > 1 ? () => setDrafts(drafts.toSpliced(index, 1)) : undefined}
          />
        ))}
        {drafts.length < TOURNAMENT_LIMITS.rounds && (
          <button type="button" class="button" onClick={addRound}>
            <Icon name="plus" /> {says.add}
          </button>
        )}
      </form>
      {failure && (
        <p class="form-failure" role="alert">
          {failure}
        </p>
      )}
      <div class="actions">
        <button type="submit" form="rounds" class="button primary" aria-disabled={isBusy}>
          {says.confirm}
        </button>
        <a class="button" href={leaguePath(id)}>
          {words.cancel}
        </a>
      </div>
    </MenuPage>
  );
}

interface FieldsProps {
  readonly number: number;
  readonly draft: Draft;
  readonly reading: Reading;
  readonly onRemove: (() => void) | undefined;
  onChange(change: Partial<Draft>): void;
}

function RoundFields({ number, draft, reading, onChange, onRemove }: FieldsProps): JSX.Element {
  const says = leagueWords.form;
  const entry = findEntry(draft.game) ?? CATALOGUE[0];
  const typing = useTyping();
  const { fault, lengthMs = 0, isAmbiguous } = reading;
  const chooseGame = (index: number): void =>
    onChange({ game: cycle(CATALOGUE, index).id, variant: variantIn(cycle(CATALOGUE, index), 'classic') });

  return (
    <fieldset class="round-fields">
      <legend>{leagueWords.round.number(number)}</legend>
      <label class="labelled wide">
        {says.game}
        <select
          class="field"
          value={draft.game}
          onChange={({ currentTarget }) => chooseGame(currentTarget.selectedIndex)}
        >
          {CATALOGUE.map(({ id, words: { title } }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <label class="labelled">
        {says.variant}
        <select
          class="field"
          value={draft.variant}
          onChange={({ currentTarget }) => onChange({ variant: currentTarget.value })}
        >
          {entry.description.variants.map(({ name }) => (
            <option key={name} value={name}>
              {viewVariant(entry, { variant: name }).label}
            </option>
          ))}
        </select>
      </label>
      <label class="labelled">
        {says.tries}
        <select
          class="field"
          value={String(draft.tries)}
          onChange={({ currentTarget }) => onChange({ tries: TRIES[currentTarget.selectedIndex] ?? null })}
        >
          {TRIES.map((tries) => (
            <option key={tries} value={String(tries)}>
              {leagueWords.round.tries(tries)}
            </option>
          ))}
        </select>
      </label>
      {(['opensAt', 'closesAt'] as const).map((time) => (
        <label key={time} class="labelled">
          {says[time]}
          <input
            class="field"
            type="datetime-local"
            value={draft[time]}
            aria-invalid={fault !== undefined}
            {...typing}
            onInput={({ currentTarget }) => onChange({ [time]: currentTarget.value })}
          />
        </label>
      ))}
      <div class="wide round-summary">
        <p class={fault ? undefined : 'aside'} role={fault ? 'alert' : 'status'}>
          {fault ? says.faults[fault] : `${says.lasts(formatSpan(lengthMs))} ${isAmbiguous ? says.twice : ''}`}
        </p>
        {onRemove && (
          <button
            type="button"
            class="plain-button"
            aria-label={says.remove(number)}
            title={says.remove(number)}
            onClick={onFirstClick(onRemove)}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
    </fieldset>
  );
}
